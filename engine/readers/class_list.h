#pragma once

#include "contract/token_cache.h"

#include <unordered_map>

namespace truestep {

/// The same for labels that differ only in case, spaces, letter width or a final period.
std::string labelSkeleton(const std::string& name);
/// A whole number without its decimals, so "1" for "1.0". Any other label stays as it is.
std::string withoutZeroDecimals(const std::string& label);
/// What pandas and spreadsheets write for a value that is not there. "NA" and "None" may well be classes.
bool marksMissingValue(std::string_view text);

/// Numbers the classes of a file as they come, and puts them in order at the end.
class ClassList {
public:
    /// With `given` classes, no other may occur. Those `ofModel` are the ones that its head tells apart.
    ClassList(const std::vector<std::string>& given, std::vector<std::string> ofModel, bool mergesSimilar);

    /// `noTarget` for a mark that there is no label. Throws `RowProblem`.
    std::int32_t idOf(const std::string& label);
    size_t size() const { return m_names.size(); }
    /// Takes the order that the file gives its classes. Only the first call with any counts.
    void declare(const std::vector<std::string>& names);

    /// Whether the class -1 stands beside 0, 1, 2 and so on, where it marks rows that have no label.
    bool hasStrayMinusOne() const;
    void takeMinusOneForNoLabel() { m_minusOneIsNoLabel = true; }

    /// Fills in the names and their ids. A model that tells just these classes apart keeps its order and its names,
    /// and so its head.
    void finish(DataFacts& facts) const;

private:
    /// The class of the model that a label stands for, by name or else by number.
    std::optional<std::int32_t> idInModel(const std::string& name, bool byNumber) const;
    /// Empty unless the names stand for all of the model's classes, one each.
    TokenIds idsInModel(const std::vector<std::string>& names, bool byNumber) const;
    std::int32_t givenIdOf(const std::string& name) const;

    bool m_closed;
    bool m_mergesSimilar;
    bool m_minusOneIsNoLabel;
    std::vector<std::string> m_names;
    std::vector<std::string> m_ofModel;
    std::vector<std::string> m_declared;
    /// For each name, and each other way in which it has been written.
    std::unordered_map<std::string, std::int32_t> m_ids;
    /// The first name for each `labelSkeleton`.
    std::unordered_map<std::string, std::string> m_spellings;
};

} // namespace truestep
