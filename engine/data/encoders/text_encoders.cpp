#include "data/encoders/row_encoder.h"

namespace truestep {

namespace {

/// With the special tokens around it, which stay when it is cut.
Encoded framed(Encoding& encoding, Encoded text)
{
    const Tokenizer::Frame& frame = encoding.tokenizer().frame();
    text.truncate(encoding.room());
    if (!text.labels.empty()) {
        text.labels.insert(text.labels.begin(), frame.before.size(), noTarget);
        text.labels.insert(text.labels.end(), frame.after.size(), noTarget);
    }
    text.tokens.insert(text.tokens.begin(), frame.before.begin(), frame.before.end());
    text.tokens.insert(text.tokens.end(), frame.after.begin(), frame.after.end());
    return text;
}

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

std::pair<std::string, std::string> chooseTexts(const Encoding& encoding, ColumnChooser& columns)
{
    if (!labelsWholeTexts(encoding.objective))
        return {columns.required("text_column", usual::texts()), ""};
    const RunSettings& settings = encoding.request.settings;
    usual::Names firsts = usual::texts();
    std::ranges::copy(usual::firstTexts(), std::back_inserter(firsts));
    const std::string text = columns.required("text_column", firsts);
    const size_t pair =
        std::ranges::find(usual::firstTexts(), usual::folded(text).toStdString()) - usual::firstTexts().begin();
    // Whoever names one column means that one alone.
    if (pair < usual::firstTexts().size() && (settings.textColumn.empty() || !settings.textPairColumn.empty()))
        return {text, columns.required("text_pair_column", {usual::secondTexts()[pair]})};
    return {text, settings.textPairColumn.empty() ? "" : columns.required("text_pair_column", {"text_pair"})};
}

} // namespace

RowEncoder makeTextEncoder(Encoding& encoding, ColumnChooser& columns)
{
    return [&encoding, names = chooseTexts(encoding, columns)](const Json& row) {
        const std::string text = textIn(row, names.first);
        Encoded example;
        if (encoding.objective == Objective::NextToken)
            example = encodeForLanguageModel(encoding, text);
        else if (names.second.empty())
            example = framed(encoding, unframed(encoding, text));
        else
            example = encodePair(encoding, text, textIn(row, names.second));
        if (encoding.objective == Objective::MaskedToken)
            encoding.markMaskable(example);
        return std::vector{example};
    };
}

RowEncoder makeWordsEncoder(Encoding& encoding, ColumnChooser& columns)
{
    const std::string wordsColumn = columns.required("text_column", usual::words());
    const std::string tagsColumn =
        encoding.request.forPrediction ? "" : columns.required("label_column", usual::tags());
    return [&encoding, wordsColumn, tagsColumn](const Json& row) {
        const std::vector<std::string> words = listIn(row, wordsColumn, " \t");
        const std::vector<std::string> tags = tagsColumn.empty() ? words : listIn(row, tagsColumn, " \t,");
        if (words.empty() || words.size() != tags.size())
            throw RowProblem{Message::tr("the row has %1 words and %2 tags. Give some words, and a tag for each")
                                 .arg(words.size())
                                 .arg(tags.size())};
        // A word's first token carries its tag.
        Encoded example;
        for (size_t i = 0; i < words.size(); ++i) {
            encoding.tokenizer().appendWord(words[i], example.tokens);
            if (example.tokens.size() == example.labels.size())
                throw RowProblem{Message::tr("word %1 has no tokens. Remove it").arg(i + 1)};
            example.labels.push_back(tagsColumn.empty() ? 0 : encoding.classes.idOf(tags[i]));
            example.labels.resize(example.tokens.size(), noTarget);
        }
        return std::vector{framed(encoding, example)};
    };
}

} // namespace truestep
