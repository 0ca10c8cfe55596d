#include "report/run_fields.h"

#include "report/run_text.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace truestep {

const std::vector<std::string>& RunField::factKeys()
{
    static const std::vector<std::string> keys{"id",    "name", "state", "model",   "steps", "loss",
                                               "score", "tags", "note",  "started", "size"};
    return keys;
}

const std::vector<std::string>& RunField::usualKeys()
{
    static const std::vector<std::string> keys{"id",    "name", "state",   "steps", "eval/loss",
                                               "score", "tags", "started", "size"};
    return keys;
}

RunField::RunField(std::string key) : m_key(std::move(key))
{
    const auto setting =
        std::ranges::find(settingsSchema(), m_key, [](const Setting& each) { return std::string_view(each.key); });
    if (const auto fact = std::ranges::find(factKeys(), m_key); fact != factKeys().end()) {
        m_kind = static_cast<Kind>(fact - factKeys().begin());
    } else if (setting != settingsSchema().end()) {
        m_kind = Kind::Setting;
        m_setting = &*setting;
    }
}

QString RunField::title() const
{
    if (m_kind == Kind::Setting)
        return translated(m_setting->label);
    if (m_kind == Kind::Metric)
        return RunText::metricTitle(m_key);
    return QStringList{tr("Id"),    tr("Name"), tr("State"), tr("Model"),   tr("Steps"),    tr("Loss"),
                       tr("Score"), tr("Tags"), tr("Note"),  tr("Started"), tr("Size (MB)")}
        .at(static_cast<int>(m_kind));
}

bool RunField::isNumber() const
{
    if (m_kind == Kind::Setting)
        return !m_setting->isText() && !m_setting->isSwitch();
    return m_kind == Kind::Steps || m_kind == Kind::Loss || m_kind == Kind::Score || m_kind == Kind::Metric ||
           m_kind == Kind::Size;
}

RunField::Value RunField::value(const RunRecord& run) const
{
    switch (m_kind) {
    case Kind::Id: return static_cast<double>(run.id);
    case Kind::Name: return run.settings.name;
    case Kind::State: return nameOf(run.state);
    case Kind::Model: return run.settings.model;
    case Kind::Steps: return static_cast<double>(run.lastStep);
    case Kind::Loss: return run.loss;
    case Kind::Score: return run.score(run.headline().logName());
    case Kind::Tags: return run.tags;
    case Kind::Note: return run.note;
    case Kind::Started: return run.createdAt;
    case Kind::Size: return run.diskBytes / 1e6;
    case Kind::Metric: return run.score(m_key);
    case Kind::Setting: break;
    }
    if (!run.knows(m_key))
        return std::nan("");
    const Json value = m_setting->value(run.settings);
    return value.is_number() ? Value(value.get<double>()) : Value(m_setting->text(run.settings));
}

QString RunField::text(const RunRecord& run) const
{
    const fs::path model(m_kind == Kind::Model ? run.settings.model : "");
    switch (m_kind) {
    case Kind::Id: return QString::number(run.id);
    case Kind::State: return RunText::state(run.state);
    case Kind::Model: return QString::fromStdString(model.is_absolute() ? model.filename() : model);
    case Kind::Steps: return RunText::steps(run);
    case Kind::Loss: return figureText(run.loss);
    case Kind::Score: return RunText::metric(run.headline().logName(), std::get<double>(value(run)));
    case Kind::Started: return RunText::localTime(run.createdAt);
    case Kind::Size: return QLocale().toString(run.diskBytes / 1e6, 'f', 1);
    case Kind::Metric: return RunText::metric(m_key, run.score(m_key));
    case Kind::Setting:
        return run.knows(m_key) ? QString::fromStdString(m_setting->text(run.settings)) : figureText(qQNaN());
    default: return QString::fromStdString(std::get<std::string>(value(run))).simplified();
    }
}

RunFilter::RunFilter(const QString& query)
{
    static const QRegularExpression term(R"re(([^\s<>=!"]+)\s*(<=|>=|!=|<|>|=)\s*("[^"]*"?|\S*)|("[^"]*"?|\S+))re");
    for (const QRegularExpressionMatch& match : term.globalMatch(query)) {
        const QString operand = match.captured(match.lastCapturedIndex()).remove('"');
        if (match.lastCapturedIndex() == 4) {
            m_words << operand;
        } else if (!operand.isEmpty()) {
            bool valid = false;
            const double number = QString(operand).replace(QLocale().decimalPoint(), ".").remove('%').toDouble(&valid);
            m_tests.push_back({RunField(match.captured(1).toStdString()), match.captured(2), operand,
                               valid ? number / (operand.endsWith('%') ? 100 : 1) : qQNaN()});
        }
    }
}

bool RunFilter::Test::holds(const RunRecord& run) const
{
    const RunField::Value value = field.value(run);
    std::partial_ordering order = std::partial_ordering::unordered;
    if (const auto* figure = std::get_if<double>(&value)) {
        order = *figure <=> number;
    } else if (const QString text = QString::fromStdString(std::get<std::string>(value));
               relation.endsWith('=') && !relation.contains('<') && !relation.contains('>')) {
        return text.contains(operand, Qt::CaseInsensitive) == (relation == "=");
    } else if (!field.isNumber()) {
        order = text.compare(operand, Qt::CaseInsensitive) <=> 0;
    }
    if (relation == "!=")
        return !std::is_eq(order);
    return (std::is_lt(order) && relation.contains('<')) || (std::is_gt(order) && relation.contains('>')) ||
           (std::is_eq(order) && relation.contains('='));
}

bool RunFilter::accepts(const RunRecord& run) const
{
    if (!std::ranges::all_of(m_tests, [&](const Test& test) { return test.holds(run); }))
        return false;
    if (m_words.isEmpty())
        return true;
    const QString all = QString::fromStdString(run.settings.name + '\n' + run.settings.model + '\n' +
                                               nameOf(run.state) + '\n' + run.tags + '\n' + run.note);
    return std::ranges::all_of(m_words, [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

std::vector<const Setting*> differingSettings(const std::vector<RunRecord>& runs)
{
    std::vector<const Setting*> differing;
    for (const Setting& setting : settingsSchema()) {
        std::set<std::string> values;
        for (const RunRecord& run : runs) {
            if (run.knows(setting.key))
                values.insert(setting.text(run.settings));
        }
        if (values.size() > 1 && setting.key != std::string_view("name"))
            differing.push_back(&setting);
    }
    return differing;
}

Json changedSettings(const RunRecord& run, const RunSettings& settings)
{
    Json changed = Json::object();
    for (const Setting& setting : settingsSchema()) {
        if (run.knows(setting.key) && setting.key != std::string_view("name") &&
            setting.value(settings) != setting.value(defaultSettings()))
            changed[setting.key] = setting.value(settings);
    }
    return changed;
}

std::vector<size_t> seedGroups(const std::vector<RunRecord>& runs)
{
    std::map<std::string, size_t> firsts;
    std::vector<size_t> groups;
    for (const RunRecord& run : runs) {
        std::string rest = run.source;
        for (const Setting& setting : settingsSchema()) {
            if (setting.bearsOn(Aspect::Result) && setting.key != std::string_view("seed"))
                rest += '\n' + setting.text(run.settings);
        }
        groups.push_back(firsts.emplace(rest, groups.size()).first->second);
    }
    return groups;
}

} // namespace truestep
