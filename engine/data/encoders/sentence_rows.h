#pragma once

#include "data/encoders/row_encoder.h"
#include "readers/rows.h"

namespace truestep {

/// Joins the rows of a table with a word a row into a row a sentence, with lists of words and tags.
class SentenceRows {
public:
    /// Empty unless the file's `first` rows are laid out like that. The columns of words and tags have been chosen.
    static std::optional<SentenceRows> ifWordPerRow(const std::vector<Row>& first, Encoding& encoding,
                                                    ColumnChooser& columns, RowVisitor visit);

    void add(const Row& row);
    /// Hands on the sentence that is open.
    void finish();

private:
    bool startsSentence(const Row& row);

    RowVisitor m_visit;
    /// Of the words, and of the tags if they are read.
    usual::Names m_lists;
    /// The columns that tell sentences apart, each with its latest value. With none, blank rows do.
    std::map<std::string, std::string> m_ids;
    std::int64_t m_lastPosition = 0;
    std::optional<Row> m_sentence;
};

} // namespace truestep
