#pragma once

#include "jobs/preparation.h"
#include "tokenizer/detokenizer.h"

#include <mutex>

namespace truestep {

/// A row of a data file.
struct RowPlace {
    fs::path file;
    std::int64_t line = 0;
    /// As `Examples` numbers them. Negative for a row that gave none.
    std::int64_t example = -1;
    std::string note;
    /// The row that a spreadsheet shows it in, or 0 if the file is no table.
    std::int64_t sheetRow = 0;

    std::string text() const;
};

/// What the model sees of one example.
struct ExampleView {
    struct Token {
        std::int32_t id = 0;
        /// With \xNN for a part of a character.
        std::string text;
        bool target = false;
        /// What a target should give, unless that is the token itself.
        std::string label;
    };

    RowPlace place;
    bool evaluated = false;
    std::vector<Token> tokens;
    /// That of the whole text, if the task has one.
    std::string label;
    std::int64_t lost = 0;
};

/// A run's examples, numbered from 0: those that it trains on, then those that it evaluates. Any thread may ask.
class Examples {
public:
    Examples(RunSettings settings, RunInputs inputs, const Progress& progress);

    const RunSettings& settings() const { return m_settings; }
    const RunInputs& inputs() const { return m_inputs; }
    const DataSplit& data() const { return m_data; }
    std::int64_t size() const { return m_data.train.size() + m_data.eval.size(); }
    /// Those of `data().train` or of `data().eval`.
    const std::vector<fs::path>& filesOf(const Dataset& side) const;
    RowPlace place(const Dataset& side, std::int64_t index) const;
    const std::vector<std::string>& classes() const { return m_inputs.data.labelNames; }
    /// The side that an example is on, and its index there.
    std::pair<const Dataset&, std::int64_t> locate(std::int64_t number) const;
    /// Its first tokens as text, for where the row itself cannot be had.
    std::string tokensText(std::int64_t number) const;
    /// A training example as in that epoch. The first call blocks.
    ExampleView view(std::int64_t number, std::int64_t epoch = 0) const;

private:
    std::string tokenText(std::int32_t id) const;

    RunSettings m_settings;
    RunInputs m_inputs;
    DataSplit m_data;
    mutable std::once_flag m_loading;
    mutable std::optional<Detokenizer> m_detokenizer;
};

} // namespace truestep
