#include "data/encoders/row_encoder.h"

#include "text/text_file.h"
#include "tokenizer/tokenizer_config.h"

namespace truestep {

namespace {

TokenIds idsIn(const Json& row, const std::string& column, std::int64_t bound, bool areLabels = false)
{
    const Json& ids = fieldIn(row, column);
    const auto valid = [&](const Json& id) {
        return id.is_number_unsigned() ? id.get<std::uint64_t>() < static_cast<std::uint64_t>(bound)
                                       : areLabels && id == noTarget;
    };
    if (!ids.is_array() || ids.empty() || !std::all_of(ids.begin(), ids.end(), valid))
        throw RowProblem{
            Message::tr("\"%1\" is not a list of token ids below %2. Tokenize it with this model's tokenizer")
                .arg(column)
                .arg(bound)};
    if (ids.size() != row["input_ids"].size())
        throw RowProblem{Message::tr("input_ids has %1 entries and %2 has %3. Give one for each token")
                             .arg(row["input_ids"].size())
                             .arg(column)
                             .arg(ids.size())};
    return ids.get<TokenIds>();
}

/// Rows of `input_ids`, as a tokenizer left them.
class TokenizedEncoder {
public:
    TokenizedEncoder(Encoding& encoding, ColumnChooser& columns) : m_encoding(encoding)
    {
        columns.claim("attention_mask");
        columns.claim("token_type_ids");
        if (encoding.request.forPrediction)
            return;
        if (encoding.objective == Objective::Tag)
            m_labels = columns.required("label_column", {"labels"});
        else if (predictsTokens(encoding.objective))
            m_labels = columns.take({"labels"});
        if (encoding.objective == Objective::NextToken)
            m_targetMasks = {"completion_mask", "assistant_masks"};
        for (const std::string& mask : m_targetMasks)
            columns.claim(mask);
    }

    std::vector<Encoded> operator()(const Json& row) const
    {
        Encoded example{.tokens = idsIn(row, "input_ids", m_encoding.request.spec.vocabulary)};
        const bool tags = m_encoding.objective == Objective::Tag;
        if (!m_labels.empty())
            example.labels = idsIn(row, m_labels, tags ? 1 << 30 : m_encoding.request.spec.vocabulary, true);
        for (const std::string& mask : m_targetMasks) {
            if (!isBlank(row, mask))
                keepTargets(example, idsIn(row, mask, 2));
        }
        TokenIds types = row.contains("token_type_ids") ? idsIn(row, "token_type_ids", 2) : TokenIds();
        if (row.contains("attention_mask")) {
            const TokenIds kept = idsIn(row, "attention_mask", 2);
            for (TokenIds* ids : {&example.tokens, &example.labels, &types})
                dropPadding(*ids, kept);
        }
        example.secondStart =
            std::ranges::count(types, 1) > 0 ? static_cast<std::int32_t>(std::ranges::count(types, 0)) : 0;
        example.truncate(m_encoding.maxLength);

        for (std::int32_t& label : example.labels)
            label = tags && label != noTarget ? m_encoding.classes.idOf(std::to_string(label)) : label;
        if (m_labels.empty() && tags)
            example.labels.assign(example.tokens.size(), 0);
        if (m_labels.empty() && m_encoding.objective == Objective::MaskedToken)
            m_encoding.markMaskable(example);
        return {example};
    }

private:
    static void keepTargets(Encoded& example, const TokenIds& kept)
    {
        if (example.labels.empty())
            example.labels = example.tokens;
        for (size_t i = 0; i < kept.size(); ++i)
            example.labels[i] = kept[i] == 1 ? example.labels[i] : noTarget;
    }

    static void dropPadding(TokenIds& ids, const TokenIds& kept)
    {
        TokenIds result;
        for (size_t i = 0; i < ids.size(); ++i)
            result.insert(result.end(), kept[i], ids[i]);
        ids = std::move(result);
    }

    Encoding& m_encoding;
    std::string m_labels;
    usual::Names m_targetMasks;
};

} // namespace

void Encoded::truncate(size_t length)
{
    lost += tokens.size() - std::min(tokens.size(), length);
    tokens.resize(std::min(tokens.size(), length));
    labels.resize(std::min(labels.size(), length));
}

Encoding::Encoding(const DataRequest& given)
    : request(given), objective(objectiveOf(given.settings)),
      maxLength(given.settings.maxLength.value_or(given.spec.longest)),
      classes(given.classes, given.spec.classesFor(objective), given.settings.mergeSimilarLabels)
{
}

const Tokenizer& Encoding::tokenizer()
{
    if (!m_tokenizer)
        m_tokenizer.emplace(request.modelFolder / model_file::tokenizer, request.spec.vocabulary);
    return *m_tokenizer;
}

size_t Encoding::room(bool ofPair)
{
    const size_t special = tokenizer().frame(ofPair).size();
    if (special >= maxLength)
        throw badInput(Message::tr("max_length is %1, which the special tokens alone fill. Raise it.").arg(maxLength),
                       "max_length");
    return maxLength - special;
}

Encoded Encoding::framed(Encoded text)
{
    const Tokenizer::Frame& frame = tokenizer().frame();
    text.truncate(room());
    if (!text.labels.empty()) {
        text.labels.insert(text.labels.begin(), frame.before.size(), noTarget);
        text.labels.insert(text.labels.end(), frame.after.size(), noTarget);
    }
    text.tokens.insert(text.tokens.begin(), frame.before.begin(), frame.before.end());
    text.tokens.insert(text.tokens.end(), frame.after.begin(), frame.after.end());
    return text;
}

std::int32_t Encoding::maskToken()
{
    if (m_maskToken)
        return *m_maskToken;
    for (const std::string& name : {TokenizerConfig(request.modelFolder).token("mask_token"), {"[MASK]"}, {"<mask>"}}) {
        if (m_maskToken = tokenizer().addedToken(name); m_maskToken)
            return *m_maskToken;
    }
    throw badInput(Message::tr("The model's tokenizer has no mask token. Choose another model or task."), "model");
}

TokenIds Encoding::endTokens()
{
    TokenIds ends = request.spec.endTokens;
    // Tokenized rows need no tokenizer.
    if (!hasTokenizer(request.modelFolder))
        return ends;
    if (const auto own = tokenizer().addedToken(TokenizerConfig(request.modelFolder).token("eos_token"))) {
        std::erase(ends, *own);
        ends.insert(ends.begin(), *own);
    }
    return ends;
}

void Encoding::markMaskable(Encoded& example)
{
    const std::int32_t mask = maskToken();
    example.labels = example.tokens;
    for (std::int32_t& label : example.labels) {
        if (request.forPrediction ? label != mask : tokenizer().isSpecial(label))
            label = noTarget;
    }
    facts.maskToken = request.forPrediction ? -1 : mask;
}

DataNote& Encoding::noteOf(const char* kind, const Message& message, const Fix& fix)
{
    const auto found = std::ranges::find_if(facts.notes, [&](const DataNote& note) {
        return note.message.source == message.source && note.message.arguments == message.arguments;
    });
    return found != facts.notes.end() ? *found : facts.notes.emplace_back(DataNote{kind, message, fix.key, fix.value});
}

void Encoding::noteFile(const char* kind, const Message& message, const Fix& fix)
{
    noteOf(kind, message, fix);
}

void Encoding::noteRow(const char* kind, const Message& message, const std::string& detail, const Fix& fix)
{
    DataNote& note = noteOf(kind, message, fix);
    if (!note.rows.empty() && note.lastRow == std::pair(place.file, place.line))
        return;
    note.lastRow = {place.file, place.line};
    note.add(place, detail);
}

RowEncoder makeRowEncoder(Encoding& encoding, ColumnChooser& columns)
{
    const RunSettings& settings = encoding.request.settings;
    const bool tokenized =
        columns.firstOf({"input_ids"}) == "input_ids" &&
        (settings.textColumn.empty() || settings.textColumn == "input_ids" || encoding.request.forPrediction);
    RowEncoder encode;
    if (tokenized) {
        encoding.facts.columns["text_column"] = "input_ids";
        encode = TokenizedEncoder(encoding, columns);
    } else if (infoOf(settings.task).chats) {
        encode = makeInstructionEncoder(encoding, columns);
    } else {
        encode = (encoding.objective == Objective::Tag ? makeWordsEncoder : makeTextEncoder)(encoding, columns);
    }
    if (encoding.request.forPrediction && encoding.objective == Objective::NextToken &&
        encoding.facts.endTokens.empty())
        encoding.facts.endTokens = encoding.endTokens();
    return labelsWholeTexts(encoding.objective) ? withTextLabels(encode, encoding, columns, tokenized) : encode;
}

} // namespace truestep
