#include "data/encoders/row_encoder.h"

namespace truestep {

namespace {

/// A row's tokens, with the tag of each word.
struct TaggedWords {
    TokenIds tokens;
    /// Where each word starts among the tokens, and their end.
    std::vector<size_t> starts{0};
    /// The token that carries each word's tag.
    std::vector<size_t> tagged;
    TokenIds tags;
    /// The tokens cut off words that are longer than a window.
    size_t lost = 0;
};

/// From the word `first` up to the word `end`.
struct WordSpan {
    size_t first = 0;
    size_t end = 0;
};

/// Each holds as many whole words as there is room for, and shares about a quarter with the one before.
std::vector<WordSpan> overlappingWindows(const std::vector<size_t>& starts, size_t room)
{
    const auto firstWordFrom = [&](size_t token) -> size_t {
        return std::ranges::lower_bound(starts, token) - starts.begin();
    };
    const size_t words = starts.size() - 1;
    std::vector<WordSpan> windows;
    for (size_t first = 0;;) {
        const size_t end = firstWordFrom(starts[first] + room + 1) - 1;
        windows.push_back({first, end});
        if (end == words)
            return windows;
        // The next has room for a new word, and the last is filled from the end.
        const size_t overlapping = firstWordFrom(starts[end] - std::min(starts[end], room / 4));
        const size_t advancing = firstWordFrom(starts[end + 1] - room);
        first = std::min(std::max(overlapping, advancing), firstWordFrom(starts.back() - room));
    }
}

/// For each word, the window in which it has the most context: on its poorer side, or for a decoder before it.
std::vector<size_t> bestWindows(const std::vector<size_t>& starts, const std::vector<WordSpan>& windows, bool causal)
{
    std::vector<size_t> best(starts.size() - 1);
    std::vector<std::optional<size_t>> most(best.size());
    for (size_t index = 0; index < windows.size(); ++index) {
        const auto [first, end] = windows[index];
        for (size_t word = first; word < end; ++word) {
            const size_t before = starts[word] - starts[first];
            if (const size_t context = causal ? before : std::min(before, starts[end] - starts[word + 1]);
                context > most[word]) {
                most[word] = context;
                best[word] = index;
            }
        }
    }
    return best;
}

std::vector<Encoded> inWindows(Encoding& encoding, const TaggedWords& text)
{
    const std::vector<WordSpan> windows = overlappingWindows(text.starts, encoding.room());
    const std::vector<size_t> best = bestWindows(text.starts, windows, encoding.request.spec.family->causal);
    std::vector<Encoded> examples;
    for (size_t index = 0; index < windows.size(); ++index) {
        const auto [first, end] = windows[index];
        const auto tokens = std::span(text.tokens).first(text.starts[end]).subspan(text.starts[first]);
        Encoded example{.tokens = {tokens.begin(), tokens.end()}, .labels = TokenIds(tokens.size(), noTarget)};
        for (size_t word = first; word < end; ++word)
            example.labels[text.tagged[word] - text.starts[first]] = best[word] == index ? text.tags[word] : noTarget;
        const bool hasTarget = std::ranges::count(example.labels, noTarget) < std::ssize(tokens);
        if (hasTarget || (examples.empty() && index + 1 == windows.size()))
            examples.push_back(encoding.framed(example));
    }
    // Such a word gets its tag all the same.
    examples[0].lost = encoding.request.forPrediction ? 0 : text.lost;
    return examples;
}

std::int32_t tagOf(Encoding& encoding, const std::string& tag)
{
    const std::int32_t id = encoding.classes.idOf(tag);
    if (id == noTarget && withoutZeroDecimals(tag) != std::to_string(noTarget))
        encoding.noteRow("no_label", Message::tr("Rows with words that have no tag, and are no targets: %1."), tag);
    return id;
}

/// As doccano, spaCy and Label Studio write entities: [8, 18, "LOC"] or {"start": 8, ...}.
bool holdsSpans(const Json& row, const std::string& column)
{
    const auto isSpan = [](const Json& item) {
        return item.is_array() ? item.size() == 3 && item[0].is_number() && item[1].is_number()
                               : item.contains("start") || item.contains("start_offset");
    };
    return !isBlank(row, column) && row[column].is_array() && !row[column].empty() && isSpan(row[column][0]);
}

/// Spans do no harm beside a column of tags.
void refuseSpans(const ColumnChooser& columns, const std::string& labelColumn)
{
    const std::string tags = columns.firstOf(labelColumn.empty() ? usual::tags() : usual::Names{labelColumn});
    for (const std::string& column : tags.empty() ? columns.unused() : usual::Names{tags}) {
        if (std::ranges::any_of(columns.rows(), [&](const Json& row) { return holdsSpans(row, column); }))
            throw badInput(Message::tr("The column \"%1\" of %2 marks spans of characters, and tagging needs a tag for "
                                       "each word. Export the data as CoNLL, or as lists of words and tags.")
                               .arg(column)
                               .arg(columns.file().filename().string()));
    }
}

/// A word's first token carries its tag. But that may be only the space before it, where a decoder has seen nothing of
/// the word, so there the next one does. This gives that space, or nothing if none is passed over.
TokenIds untaggedSpace(Encoding& encoding)
{
    TokenIds space;
    if (encoding.request.spec.family->causal && !encoding.request.tagsSpaces)
        encoding.tokenizer().append(" ", space, true);
    return space;
}

} // namespace

RowEncoder makeWordsEncoder(Encoding& encoding, ColumnChooser& columns)
{
    if (!encoding.request.forPrediction)
        refuseSpans(columns, encoding.request.settings.labelColumn);
    const std::string wordsColumn = columns.required("text_column", usual::words());
    const std::string tagsColumn =
        encoding.request.forPrediction ? "" : columns.required("label_column", usual::tags());
    return [&encoding, wordsColumn, tagsColumn, space = untaggedSpace(encoding)](const Json& row) {
        const std::vector<std::string> words = listIn(row, wordsColumn, " \t");
        const std::vector<std::string> tags = tagsColumn.empty() ? words : listIn(row, tagsColumn, " \t,");
        if (words.empty() || words.size() != tags.size())
            throw RowProblem{Message::tr("the row has %1 words and %2 tags. Give some words, and a tag for each")
                                 .arg(words.size())
                                 .arg(tags.size())};
        TaggedWords text;
        const size_t room = encoding.room();
        for (size_t i = 0; i < words.size(); ++i) {
            encoding.tokenizer().appendWord(words[i], text.tokens);
            const size_t length = text.tokens.size() - text.starts.back();
            if (length == 0)
                throw RowProblem{Message::tr("word %1 has no tokens. Remove it").arg(i + 1)};
            text.lost += length - std::min(length, room);
            text.tokens.resize(text.starts.back() + std::min(length, room));
            const auto own = std::span(text.tokens).subspan(text.starts.back());
            const bool startsBlank = own.size() > 1 && std::ranges::equal(own.first(1), space);
            text.tagged.push_back(text.starts.back() + (startsBlank ? 1 : 0));
            text.starts.push_back(text.tokens.size());
            text.tags.push_back(tagsColumn.empty() ? 0 : tagOf(encoding, tags[i]));
        }
        return inWindows(encoding, text);
    };
}

} // namespace truestep
