#include "jobs/answer.h"

#include <nlohmann/json.hpp>

namespace truestep {
namespace {

template <class Field>
Json listOf(const std::vector<Answer::Class>& classes, Field Answer::Class::*field)
{
    Json list = Json::array();
    for (const Answer::Class& each : classes)
        list.push_back(each.*field);
    return list;
}

Json keysOf(const Answer::Class& answer)
{
    return {{"prediction", answer.name}, {"probability", answer.probability}};
}

Json keysOf(const Answer::Classes& answer)
{
    Json keys{{"prediction", listOf(answer.chosen, &Answer::Class::name)}};
    for (const auto& [name, probability] : answer.all)
        keys["probability"][name] = probability;
    return keys;
}

Json keysOf(std::monostate /*blank*/)
{
    return {{"prediction", nullptr}};
}

Json keysOf(double number)
{
    return {{"prediction", number}};
}

Json keysOf(const Answer::Tags& answer)
{
    Json keys{{"prediction", listOf(answer.tags, &Answer::Class::name)}};
    if (!answer.tags.empty())
        keys["probability"] = listOf(answer.tags, &Answer::Class::probability);
    return keys;
}

Json keysOf(const Answer::FilledMasks& answer)
{
    Json keys{{"prediction", answer.texts ? Json(*answer.texts) : Json(answer.tokens)}};
    if (!answer.tokens.empty())
        keys["probability"] = answer.probabilities;
    return keys;
}

Json keysOf(const Answer::Continuation& answer)
{
    return {{"prediction", answer.text ? Json(*answer.text) : Json(answer.tokens)},
            {"stopped", answer.stopped},
            {"loops", answer.loops}};
}

} // namespace

Json Answer::fields() const
{
    Json keys = std::visit([](const auto& each) { return keysOf(each); }, prediction);
    if (runnerUp)
        keys.update({{"runner_up", runnerUp->name}, {"runner_up_probability", runnerUp->probability}});
    return keys;
}

Json Answer::json() const
{
    Json row{{"line", line}, {"prediction", nullptr}};
    if (sheetRow > 0)
        row["row"] = sheetRow;
    if (!file.empty())
        row["file"] = file;
    row.update(fields());
    if (!logits.empty())
        row["logits"] = logits;
    return row;
}

} // namespace truestep
