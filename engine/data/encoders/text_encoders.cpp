#include "data/encoders/row_encoder.h"
#include "readers/column_content.h"
#include "readers/rows.h"

namespace truestep {

namespace {

Encoded unframed(Encoding& encoding, const std::string& text)
{
    Encoded example;
    encoding.tokenizer().append(text, example.tokens);
    return example;
}

Encoded encodePair(Encoding& encoding, const std::string& firstText, const std::string& secondText)
{
    Encoded first = unframed(encoding, firstText);
    Encoded second = unframed(encoding, secondText);
    // The longer text loses tokens first.
    const size_t room = encoding.room(true);
    const bool firstIsLonger = first.tokens.size() > second.tokens.size();
    Encoded& shorter = firstIsLonger ? second : first;
    if (first.tokens.size() + second.tokens.size() > room)
        shorter.truncate(room / 2);
    (firstIsLonger ? first : second).truncate(room - shorter.tokens.size());

    const Tokenizer::Frame& frame = encoding.tokenizer().frame(true);
    Encoded example{.lost = first.lost + second.lost};
    for (const TokenIds& part : {frame.before, first.tokens, frame.between, second.tokens, frame.after})
        example.tokens.insert(example.tokens.end(), part.begin(), part.end());
    if (frame.firstTypeShare)
        example.secondStart =
            static_cast<std::int32_t>(frame.before.size() + first.tokens.size() + *frame.firstTypeShare);
    return example;
}

Encoded encodeForLanguageModel(Encoding& encoding, const std::string& text)
{
    Encoded example = unframed(encoding, text);
    // The text may bring its own start token.
    if (const TokenIds& start = encoding.tokenizer().frame().before;
        std::ranges::mismatch(start, example.tokens).in1 != start.end())
        example.tokens.insert(example.tokens.begin(), start.begin(), start.end());
    const TokenIds& ends = encoding.request.spec.endTokens;
    if (!encoding.request.forPrediction && !ends.empty() &&
        (example.tokens.empty() || example.tokens.back() != ends[0]))
        example.tokens.push_back(ends[0]);
    // A text that is cut has not ended, so it loses its end token.
    example.truncate(encoding.maxLength);
    return example;
}

/// In the fewest parts that fit, of about equal length.
std::vector<Encoded> encodeInMaskableParts(Encoding& encoding, const std::string& text)
{
    const TokenIds tokens = unframed(encoding, text).tokens;
    const auto room = static_cast<std::int64_t>(encoding.room());
    const std::int64_t count = std::max<std::int64_t>((std::ssize(tokens) + room - 1) / room, 1);
    const auto startOf = [&](std::int64_t part) { return tokens.begin() + std::ssize(tokens) * part / count; };
    std::vector<Encoded> parts;
    for (std::int64_t part = 0; part < count; ++part)
        encoding.markMaskable(parts.emplace_back(encoding.framed({.tokens = {startOf(part), startOf(part + 1)}})));
    return parts;
}

/// The columns of a pair that the file has under usual names, or two empty names.
std::pair<std::string, std::string> usualPair(const ColumnChooser& columns, const RunSettings& settings)
{
    for (size_t pair = 0; pair < usual::firstTexts().size(); ++pair) {
        const std::string first = columns.firstOf({usual::firstTexts()[pair]});
        if (const std::string second = columns.firstOf({usual::secondTexts()[pair]}); !first.empty() && !second.empty())
            return {first, second};
    }
    if (!columns.firstOf({"text"}).empty() && !columns.firstOf({"text_pair"}).empty())
        return {columns.firstOf({"text"}), columns.firstOf({"text_pair"})};
    // A "subject" or an "answer" may also be the class.
    const std::string label = settings.labelColumn.empty() ? "" : columns.firstOf({settings.labelColumn});
    const auto textAmong = [&](const usual::Names& names, const std::string& other) {
        for (const std::string& name : names) {
            if (std::string column = columns.firstOf({name});
                !column.empty() && column != other && column != label && holdsTexts(columns.rows(), column))
                return column;
        }
        return std::string();
    };
    const std::string lead = textAmong(usual::leads(), "");
    const std::string body = lead.empty() ? "" : textAmong(usual::bodies(), lead);
    return {body.empty() ? "" : lead, body};
}

std::pair<std::string, std::string> chooseTexts(const Encoding& encoding, ColumnChooser& columns)
{
    if (!labelsWholeTexts(encoding.objective))
        return {columns.required("text_column", usual::texts()), ""};
    const RunSettings& settings = encoding.request.settings;
    // Whoever names one column means that one alone.
    const std::string namedSecond = settings.textPairColumn.empty() ? "" : columns.firstOf({settings.textPairColumn});
    if (const auto [first, second] = usualPair(columns, settings);
        !first.empty() && (settings.textColumn.empty() || !settings.textPairColumn.empty()) &&
        (namedSecond.empty() || namedSecond == second))
        return {columns.required("text_column", {first}), columns.required("text_pair_column", {second})};
    usual::Names firsts = usual::texts();
    std::ranges::copy(usual::firstTexts(), std::back_inserter(firsts));
    const std::string text = columns.required("text_column", firsts);
    const size_t pair =
        std::ranges::find(usual::firstTexts(), usual::folded(text).toStdString()) - usual::firstTexts().begin();
    if (pair < usual::firstTexts().size() && (settings.textColumn.empty() || !settings.textPairColumn.empty()))
        return {text, columns.required("text_pair_column", {usual::secondTexts()[pair]})};
    return {text, settings.textPairColumn.empty() ? "" : columns.required("text_pair_column", {"text_pair"})};
}

} // namespace

RowEncoder makeTextEncoder(Encoding& encoding, ColumnChooser& columns)
{
    const auto names = chooseTexts(encoding, columns);
    if (encoding.objective == Objective::MaskedToken && !encoding.request.forPrediction &&
        isPlainText(columns.file(), encoding.request.settings))
        return
            [&encoding, names](const Json& row) { return encodeInMaskableParts(encoding, textIn(row, names.first)); };
    // A post may lack its title, or be nothing more.
    const bool oneSuffices =
        !names.second.empty() && std::ranges::count(usual::leads(), usual::folded(names.first).toStdString()) > 0;
    return [&encoding, names, oneSuffices](const Json& row) {
        const auto textOf = [&](const std::string& column, const std::string& other) {
            return oneSuffices && isBlank(row, column) && !isBlank(row, other) ? "" : textIn(row, column);
        };
        const std::string text = textOf(names.first, names.second);
        Encoded example;
        if (encoding.objective == Objective::NextToken)
            example = encodeForLanguageModel(encoding, text);
        else if (names.second.empty())
            example = encoding.framed(unframed(encoding, text));
        else
            example = encodePair(encoding, text, textOf(names.second, names.first));
        if (encoding.objective == Objective::MaskedToken)
            encoding.markMaskable(example);
        return std::vector{example};
    };
}

} // namespace truestep
