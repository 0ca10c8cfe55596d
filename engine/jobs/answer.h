#pragma once

#include "contract/token_cache.h"

#include <variant>

namespace truestep {

/// What a model makes of one row.
struct Answer {
    struct Class {
        std::string name;
        double probability = 0;
    };

    struct Classes {
        std::vector<Class> all;
        std::vector<Class> chosen;
    };

    /// One for each word.
    struct Tags {
        std::vector<Class> tags;
    };

    /// Of these two, the text is absent for a model without a tokenizer.
    struct FilledMasks {
        TokenIds tokens;
        std::optional<std::vector<std::string>> texts;
        std::vector<double> probabilities;
    };

    struct Continuation {
        /// Without the end token.
        TokenIds tokens;
        std::optional<std::string> text;
        /// By an end token, and not for lack of room.
        bool stopped = false;
        bool loops = false;
    };

    /// Nothing for a blank row.
    std::variant<std::monostate, double, Class, Classes, Tags, FilledMasks, Continuation> prediction;
    /// For a text's one class.
    std::optional<Class> runnerUp;
    std::int64_t line = 0;
    /// 0 unless the file is a table.
    std::int64_t sheetRow = 0;
    /// Empty unless there are several.
    std::string file;
    /// For each target, if they were asked for.
    std::vector<std::vector<double>> logits;

    /// Null for any other kind.
    const Continuation* continuation() const { return std::get_if<Continuation>(&prediction); }
    bool blank() const { return std::holds_alternative<std::monostate>(prediction); }
    bool loops() const { return continuation() && continuation()->loops; }
    /// As `predict` prints it.
    Json json() const;
    /// The same without its place and its logits.
    Json fields() const;
};

} // namespace truestep
