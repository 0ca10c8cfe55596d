#pragma once

#include "data/columns.h"
#include "readers/class_list.h"
#include "readers/fields.h"
#include "tokenizer/tokenizer.h"

namespace truestep {

/// An `Example` that owns its ids.
struct Encoded {
    TokenIds tokens;
    TokenIds labels;
    double value = 0;
    std::int32_t secondStart = 0;
    /// The tokens that have been cut off.
    size_t lost = 0;

    /// Cuts the end off tokens and the labels of each.
    void truncate(size_t length);
};

/// What the encoders of one request share.
class Encoding {
public:
    explicit Encoding(const DataRequest& given);

    const DataRequest& request;
    const Objective objective;
    const size_t maxLength;
    ClassList classes;
    DataFacts facts;

    /// Loaded when first needed, since tokenized rows need none.
    const Tokenizer& tokenizer();
    /// The tokens that fit beside the special ones. Throws if that is none.
    size_t room(bool ofPair = false);
    /// With the special tokens around it, which stay when it is cut.
    Encoded framed(Encoded text);
    std::int32_t maskToken();
    /// The tokenizer's first, then the model's.
    TokenIds endTokens();
    /// Labels each token that may be masked, or for a prediction each that is.
    void markMaskable(Encoded& example);

    /// Makes a finding of the data as a whole, once for each message.
    void noteFile(const char* kind, const Message& message, const Fix& fix = {});
    /// Counts the row at `place` in a finding. The `detail` stands beside that row.
    void noteRow(const char* kind, const Message& message, const std::string& detail = {}, const Fix& fix = {});
    /// Of the row that is being encoded.
    SkippedRow place;

private:
    DataNote& noteOf(const char* kind, const Message& message, const Fix& fix);

    std::optional<Tokenizer> m_tokenizer;
    std::optional<std::int32_t> m_maskToken;
};

/// Turns a row's fields into examples: usually one, and none for a row that it has noted as left out. Throws
/// `RowProblem`.
using RowEncoder = std::function<std::vector<Encoded>(const Json& row)>;

/// For the task, and for the columns of one file.
RowEncoder makeRowEncoder(Encoding& encoding, ColumnChooser& columns);

// Between the encoders.
/// Adds the label of a whole text to what `encode` gives.
RowEncoder withTextLabels(RowEncoder encode, Encoding& encoding, ColumnChooser& columns, bool tokenized);
RowEncoder makeTextEncoder(Encoding& encoding, ColumnChooser& columns);
RowEncoder makeWordsEncoder(Encoding& encoding, ColumnChooser& columns);
RowEncoder makeInstructionEncoder(Encoding& encoding, ColumnChooser& columns);

} // namespace truestep
