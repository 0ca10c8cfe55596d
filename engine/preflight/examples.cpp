#include "preflight/examples.h"

#include "contract/sampler.h"
#include "text/data_files.h"

#include <nlohmann/json.hpp>

namespace truestep {

std::string RowPlace::text() const
{
    return placeIn(file, line, sheetRow).text() + (note.empty() ? "" : ": " + note);
}

Examples::Examples(RunSettings settings, RunInputs inputs, const Progress& progress)
    : m_settings(std::move(settings)), m_inputs(std::move(inputs)),
      m_data(openData(m_inputs.trainCache, m_inputs.evalCache, m_settings, progress))
{
}

const std::vector<fs::path>& Examples::filesOf(const Dataset& side) const
{
    return &side == &m_data.eval && !m_inputs.evalFiles.empty() ? m_inputs.evalFiles : m_inputs.trainFiles;
}

RowPlace Examples::place(const Dataset& side, std::int64_t index) const
{
    return {.file = filesOf(side).at(side.cache->facts().fileOf(side.rows[index])),
            .line = side[index].line,
            .example = index + (&side == &m_data.eval ? m_data.train.size() : 0),
            .sheetRow = side[index].sheetRow};
}

std::string Examples::tokenText(std::int32_t id) const
{
    std::call_once(m_loading, [this] {
        if (hasTokenizer(m_inputs.modelFolder))
            m_detokenizer.emplace(m_inputs.modelFolder / model_file::tokenizer);
    });
    if (!m_detokenizer)
        return " " + std::to_string(id);
    const QByteArray bytes = QByteArray::fromStdString(m_detokenizer->piece(id));
    if (bytes.isValidUtf8())
        return bytes.toStdString();
    std::string text;
    for (const char byte : bytes)
        text += (byte & 0x80) == 0 ? std::string(1, byte) : "\\x" + QByteArray(1, byte).toHex().toStdString();
    return text;
}

std::pair<const Dataset&, std::int64_t> Examples::locate(std::int64_t number) const
{
    const bool evaluated = number >= m_data.train.size();
    return {evaluated ? m_data.eval : m_data.train, number - (evaluated ? m_data.train.size() : 0)};
}

std::string Examples::tokensText(std::int64_t number) const
{
    const auto [side, index] = locate(number);
    const auto tokens = side[index].tokens;
    std::string text;
    for (const std::int32_t id : tokens.first(std::min<size_t>(tokens.size(), 100)))
        text += tokenText(id);
    return text;
}

ExampleView Examples::view(std::int64_t number, std::int64_t epoch) const
{
    const auto [side, index] = locate(number);
    const bool evaluated = &side == &m_data.eval;
    const Sample sample =
        Sampler(m_settings, m_inputs.spec)(side, index, evaluated ? std::nullopt : std::optional(epoch));

    ExampleView view{.place = place(side, index), .evaluated = evaluated, .lost = side[index].lost};
    for (const std::int32_t id : sample.tokens)
        view.tokens.push_back({.id = id, .text = tokenText(id)});

    const Objective objective = objectiveOf(m_settings);
    if (labelsWholeTexts(objective) && !sample.labels.empty()) {
        const Json label = labelsAsJson(objective, m_inputs.data.labelNames, sample.labels);
        view.label = label.is_string() ? label.get<std::string>() : jsonText(label);
    }
    for (size_t target = 0; !labelsWholeTexts(objective) && target < sample.targets.size(); ++target) {
        ExampleView::Token& token = view.tokens[sample.targets[target] + (objective == Objective::NextToken ? 1 : 0)];
        const auto label = static_cast<std::int32_t>(sample.labels[target]);
        token.target = true;
        if (objective == Objective::Tag)
            token.label = m_inputs.data.labelNames[label];
        else if (label != token.id)
            token.label = tokenText(label);
    }
    return view;
}

} // namespace truestep
