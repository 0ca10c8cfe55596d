#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

struct pcre2_real_code_8;
struct pcre2_real_match_data_8;

namespace truestep {

/// A Unicode regular expression over valid UTF-8, which never matches the empty text. One thread at a time.
class Pattern {
public:
    using Visitor = std::function<void(std::string_view)>;

    explicit Pattern(const std::string& written);

    /// Visits the matches and, if there is a visitor for them, the stretches between, in order.
    void split(std::string_view text, const Visitor& match, const Visitor& between = {}) const;

    /// An expression that matches exactly `text`.
    static std::string literal(std::string_view text);

private:
    std::shared_ptr<pcre2_real_code_8> m_code;
    std::shared_ptr<pcre2_real_match_data_8> m_match;
};

} // namespace truestep
