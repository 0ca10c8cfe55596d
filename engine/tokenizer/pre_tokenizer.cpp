#include "tokenizer/pre_tokenizer.h"

#include <QByteArray>

namespace truestep {

std::string expressionOf(const TokenizerJson& pattern)
{
    return pattern.contains("Regex") ? pattern["Regex"].get<std::string>()
                                     : Pattern::literal(pattern.at("String").get<std::string>());
}

PreTokenizer::PreTokenizer(const TokenizerJson& entry)
{
    if (!entry.is_null())
        add(entry);
}

void PreTokenizer::add(const TokenizerJson& entry)
{
    const std::string type = entry.at("type");
    const auto matchesOnly = [&](const char* expression) {
        m_steps.push_back({.pattern = Pattern(expression), .keepsBetween = false});
    };
    // The later steps would see the text in the bytes' alphabet.
    if (constexpr size_t mostSteps = 100; m_byteLevel || m_steps.size() == mostSteps)
        throw unsupportedTokenizerPart(type);
    if (type == "Sequence") {
        for (const auto& inner : entry.at("pretokenizers"))
            add(inner);
    } else if (type == "BertPreTokenizer") {
        matchesOnly(R"([\p{P}!-/:-@\[-`{-~]|[^\s\p{P}!-/:-@\[-`{-~]+)");
    } else if (type == "WhitespaceSplit") {
        matchesOnly(R"(\S+)");
    } else if (type == "Digits") {
        m_steps.push_back({.pattern = Pattern(entry.value("individual_digits", false) ? R"(\p{N})" : R"(\p{N}+)")});
    } else if (type == "Punctuation" && entry.value("behavior", "Isolated") == "Isolated") {
        m_steps.push_back({.pattern = Pattern(R"([\p{P}!-/:-@\[-`{-~])")});
    } else if (type == "Split") {
        m_steps.push_back(splitStep(entry));
    } else if (type == "Metaspace") {
        m_steps.push_back(metaspaceStep(entry));
    } else if (type == "ByteLevel") {
        m_byteLevel = true;
        if (entry.value("add_prefix_space", true))
            m_steps.push_back({.prefix = " "});
        if (entry.value("use_regex", true))
            matchesOnly(R"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)");
    } else {
        throw unsupportedTokenizerPart(type);
    }
}

PreTokenizer::Step PreTokenizer::splitStep(const TokenizerJson& entry)
{
    const std::string behaviour = entry.at("behavior");
    const bool inverts = entry.value("invert", false);
    if (behaviour == "MergedWithPrevious" && !inverts)
        return {.pattern = Pattern("(?s:.*?)(?:" + expressionOf(entry.at("pattern")) + ")|(?s:.+)")};
    if (behaviour != "Isolated" && behaviour != "Removed")
        throw unsupportedTokenizerPart(behaviour);
    return {.pattern = Pattern(expressionOf(entry.at("pattern"))),
            .keepsMatches = behaviour == "Isolated" || inverts,
            .keepsBetween = behaviour == "Isolated" || !inverts};
}

PreTokenizer::Step PreTokenizer::metaspaceStep(const TokenizerJson& entry)
{
    const std::string space = entry.at("replacement");
    const std::string scheme =
        entry.value("add_prefix_space", true) ? entry.value("prepend_scheme", "always") : "never";
    Step step{.space = space, .prefix = scheme == "never" ? "" : space, .prefixOnlyAtStart = scheme == "first"};
    if (entry.value("split", true))
        step.pattern.emplace(Pattern::literal(space) + "[^" + Pattern::literal(space) + "]*");
    return step;
}

void PreTokenizer::run(size_t index, std::string_view text, Place place, const Pattern::Visitor& word) const
{
    if (index == m_steps.size())
        return word(text);
    const Step& step = m_steps[index];
    std::string changed;
    if (!step.space.empty() && text.find(' ') != std::string_view::npos)
        text = changed = QByteArrayView(text).toByteArray().replace(" ", step.space.c_str()).toStdString();
    if (!text.starts_with(step.prefix) &&
        (place == Place::Start || (place == Place::AfterToken && !step.prefixOnlyAtStart)))
        text = changed = step.prefix + std::string(text);
    if (!step.pattern)
        return run(index + 1, text, place, word);

    const Pattern::Visitor descend = [&](std::string_view piece) {
        run(index + 1, piece, piece.data() == text.data() ? place : Place::AfterToken, word);
    };
    const Pattern::Visitor& next = index + 1 == m_steps.size() ? word : descend;
    const Pattern::Visitor drop = [](std::string_view) {};
    step.pattern->split(text, step.keepsMatches ? next : drop, step.keepsBetween ? next : drop);
}

} // namespace truestep
