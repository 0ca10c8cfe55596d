#include "report/preflight_text.h"

#include "report/run_text.h"

#include <QLocale>
#include <nlohmann/json.hpp>

namespace truestep {
namespace {

Json placeJson(const RowPlace& place)
{
    Json json{{"file", place.file.string()}, {"line", place.line}};
    if (place.sheetRow > 0)
        json["row"] = place.sheetRow;
    return json;
}

} // namespace

QString PreflightText::measured(const RunSettings& settings, const Measured& measured)
{
    if (!std::isfinite(measured.seconds))
        return {};
    return (Placement::of(settings).ranks() > 1 ? tr("Takes about %1, and %2 of memory on each device.")
                                                : tr("Takes about %1, and %2 of memory."))
        .arg(RunText::duration(measured.seconds), QString::fromStdString(sizeText(measured.peakBytes)));
}

QString PreflightText::lengths(const Survey& survey)
{
    return tr("Tokens an example: median %1, 99% within %2, longest %3.")
        .arg(countText(survey.lengthAt(0.5)), countText(survey.lengthAt(0.99)), countText(survey.lengthAt(1)));
}

QString PreflightText::caption(const ExampleView& view)
{
    QStringList parts{QString::fromStdString(view.place.text()), view.evaluated ? tr("evaluation") : tr("training"),
                      tr("tokens: %1").arg(countText(std::ssize(view.tokens)))};
    if (view.lost > 0)
        parts << tr("cut off: %1").arg(countText(view.lost));
    parts << (view.label.empty()
                  ? tr("targets: %1").arg(countText(std::ranges::count_if(view.tokens, &ExampleView::Token::target)))
                  : tr("label: %1").arg(QString::fromStdString(view.label)));
    return parts.join(QStringLiteral(" · "));
}

QString PreflightText::action(const Fix& fix)
{
    const Setting& setting = findSetting(fix.key);
    if (setting.isSwitch() && fix.value == "true")
        return translated(setting.label);
    return tr("%1: %2").arg(translated(setting.label), QString::fromStdString(fix.value));
}

QString PreflightText::model(const ModelSpec& spec)
{
    const auto millions = static_cast<double>(spec.weights()) / 1e6;
    return tr("Supported: %1, %2 million weights")
        .arg(spec.family->type, QLocale().toString(millions, 'f', millions < 10 ? 1 : 0));
}

QString PreflightText::suggestion(const SuggestedModel& model)
{
    const double rounded =
        model.seconds < 50 ? 10 * std::ceil(model.seconds / 10) : 60 * std::round(model.seconds / 60);
    const QString time = rounded < 60 || rounded >= 3600 ? RunText::duration(rounded) : tr("%1 min").arg(rounded / 60);
    return tr("%1 million weights, roughly %2 to train; %3")
        .arg(countText(model.weights / 1'000'000), time, translated(model.remark));
}

QString PreflightText::value(const Chosen& chosen)
{
    const auto& choices = findSetting(chosen.key).choices;
    const auto named = std::ranges::find(choices, chosen.value, &Setting::Choice::value);
    return named == choices.end() ? QString::fromStdString(chosen.value) : translated(named->label);
}

Json findingJson(const Finding& finding)
{
    Json json{{"kind", finding.kind},
              {"message", finding.message.text()},
              {"count", finding.count},
              {"rows", Json::array()},
              {"fix", finding.fix ? Json{{finding.fix->key, finding.fix->value}} : Json()}};
    for (const RowPlace& row : finding.rows)
        json["rows"]
            .emplace_back(placeJson(row))
            .update({{"example", row.example < 0 ? Json() : Json(row.example + 1)}, {"note", row.note}});
    return json;
}

Json surveyJson(const Survey& survey)
{
    Json classes = Json::array();
    for (const Survey::ClassCount& each : survey.classes)
        classes.push_back({{"name", each.name}, {"train", each.train}, {"eval", each.eval}});
    return {{"classes", classes}, {"lengths", survey.lengths}};
}

Json exampleJson(const ExampleView& view)
{
    Json json = placeJson(view.place);
    json.update({{"evaluated", view.evaluated}, {"label", view.label}, {"tokens_cut", view.lost}});
    for (const ExampleView::Token& token : view.tokens)
        json["tokens"].push_back(
            {{"id", token.id}, {"text", token.text}, {"target", token.target}, {"label", token.label}});
    return json;
}

} // namespace truestep
