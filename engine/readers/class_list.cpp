#include "readers/class_list.h"

#include "readers/fields.h"

#include <QRegularExpression>

#include <cmath>
#include <set>

namespace truestep {

namespace {

/// Numbers by their value, then other names by their text.
bool classBefore(const std::string& a, const std::string& b)
{
    const auto rank = [](const std::string& name) {
        bool numeric = false;
        const double value = QByteArray::fromStdString(name).toDouble(&numeric);
        numeric = numeric && std::isfinite(value);
        return std::tuple(!numeric, numeric ? value : 0, std::string_view(name));
    };
    return rank(a) < rank(b);
}

/// Labels that look the same are the same class, however their spaces and accents are encoded.
std::string tidyLabel(const std::string& label)
{
    return QString::fromStdString(label).simplified().normalized(QString::NormalizationForm_C).toStdString();
}

/// Empty unless the name is 0, 1, 2 or the like.
std::optional<std::int32_t> classNumber(const std::string& name)
{
    const int number = QByteArray::fromStdString(name).toInt();
    return number >= 0 && std::to_string(number) == name ? std::optional(number) : std::nullopt;
}

} // namespace

std::string labelSkeleton(const std::string& name)
{
    // Punctuation alone is a part of speech, so only a word loses its period.
    static const QRegularExpression ignored(R"( |(?<=\p{L})[.。]\z)");
    return QString::fromStdString(name)
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .remove(ignored)
        .toStdString();
}

std::string withoutZeroDecimals(const std::string& label)
{
    static const QRegularExpression whole(R"(\A(?|-?(0)|(-?[1-9]\d*))\.0*(?:e\+0+)?\z)");
    if (label.find('.') == std::string::npos)
        return label;
    const QRegularExpressionMatch match = whole.match(QString::fromStdString(label));
    return match.hasMatch() ? match.captured(1).toStdString() : label;
}

bool marksMissingValue(std::string_view text)
{
    constexpr std::array<std::string_view, 5> marks{"nan", "NaN", "NAN", "<NA>", "#N/A"};
    return std::ranges::count(marks, text) > 0;
}

ClassList::ClassList(const std::vector<std::string>& given, std::vector<std::string> ofModel, bool mergesSimilar)
    : m_closed(!given.empty()), m_mergesSimilar(mergesSimilar), m_minusOneIsNoLabel(m_closed), m_names(given),
      m_ofModel(std::move(ofModel))
{
    for (std::int32_t id = 0; id < std::ssize(given); ++id) {
        m_ids[given[id]] = id;
        m_ids.emplace(withoutZeroDecimals(given[id]), id);
        m_spellings.emplace(labelSkeleton(given[id]), given[id]);
    }
}

void ClassList::declare(const std::vector<std::string>& names)
{
    if (!m_declared.empty())
        return;
    std::set<std::string> seen;
    for (const std::string& each : names) {
        if (const std::string name = withoutZeroDecimals(tidyLabel(each)); seen.insert(name).second)
            m_declared.push_back(name);
    }
}

std::int32_t ClassList::idOf(const std::string& label)
{
    if (const auto found = m_ids.find(label); found != m_ids.end())
        return found->second;
    const std::string name = withoutZeroDecimals(tidyLabel(label));
    if (name.empty())
        throw RowProblem{Message::tr("a label is empty. Fill it in")};
    if (const auto found = m_ids.find(name); found != m_ids.end())
        return m_ids[label] = found->second;
    if ((marksMissingValue(name) || name == std::to_string(noTarget) || (name == "-1" && m_minusOneIsNoLabel)) &&
        std::ranges::count(m_declared, name) == 0)
        return noTarget;
    if (const auto similar = m_spellings.find(labelSkeleton(name)); m_mergesSimilar && similar != m_spellings.end())
        return m_ids.at(similar->second);
    if (m_closed)
        return m_ids[label] = givenIdOf(name);
    m_spellings.emplace(labelSkeleton(name), name);
    m_names.push_back(name);
    return m_ids[name] = static_cast<std::int32_t>(m_names.size() - 1);
}

std::int32_t ClassList::givenIdOf(const std::string& name) const
{
    // The training file's labels may have given way to the model's.
    for (const bool byNumber : {false, true}) {
        if (const auto id = m_names == m_ofModel ? idInModel(name, byNumber) : std::nullopt)
            return *id;
    }
    if (const auto similar = m_spellings.find(labelSkeleton(name)); similar != m_spellings.end())
        throw RowProblem{
            Message::tr("the label \"%1\" is spelled \"%2\" in the training file. Set merge_similar_labels")
                .arg(name)
                .arg(similar->second),
            Fix{"merge_similar_labels", "true"}};
    throw RowProblem{Message::tr("the label \"%1\" does not occur in the training file. Correct it").arg(name)};
}

bool ClassList::hasStrayMinusOne() const
{
    const auto fits = [](const std::string& name) { return name == "-1" || classNumber(name); };
    return !m_minusOneIsNoLabel && m_declared.empty() && m_ids.contains("-1") && std::ranges::all_of(m_names, fits) &&
           std::ranges::any_of(m_names, [](const std::string& name) { return classNumber(name) > 1; });
}

std::optional<std::int32_t> ClassList::idInModel(const std::string& name, bool byNumber) const
{
    if (byNumber) {
        // Where the model's names are numbers themselves, a number is a name and no position.
        const auto number = classNumber(name);
        const bool named = std::ranges::none_of(m_ofModel, [](const auto& each) { return classNumber(each) >= 0; });
        return named && number < std::ssize(m_ofModel) ? number : std::nullopt;
    }
    auto found = std::ranges::find(m_ofModel, name);
    if (found == m_ofModel.end())
        found = std::ranges::find(m_ofModel, labelSkeleton(name),
                                  [](const std::string& each) { return labelSkeleton(withoutZeroDecimals(each)); });
    return found == m_ofModel.end() ? std::nullopt : std::optional<std::int32_t>(found - m_ofModel.begin());
}

TokenIds ClassList::idsInModel(const std::vector<std::string>& names, bool byNumber) const
{
    if (names.size() != m_ofModel.size())
        return {};
    TokenIds ids;
    for (const std::string& name : names) {
        const auto id = idInModel(name, byNumber);
        if (!id)
            return {};
        ids.push_back(*id);
    }
    return std::set(ids.begin(), ids.end()).size() == ids.size() ? ids : TokenIds();
}

void ClassList::finish(DataFacts& facts) const
{
    std::vector<std::string>& names = facts.labelNames = m_names;
    if (m_closed)
        return;
    const std::set declared(m_declared.begin(), m_declared.end());
    if (std::ranges::all_of(m_names, [&](const std::string& name) { return declared.contains(name); }))
        names = m_declared;
    else
        std::ranges::sort(names, classBefore);

    TokenIds inModel = idsInModel(names, false);
    // LABEL_0 says no more than 0 does, and a head is kept for numbers too.
    if (inModel.empty() && !m_ofModel.empty() && m_ofModel[0] != "LABEL_0")
        inModel = idsInModel(names, true);
    std::unordered_map<std::string, std::int32_t> ids;
    for (std::int32_t id = 0; id < std::ssize(names); ++id)
        ids[names[id]] = inModel.empty() ? id : inModel[id];
    for (const std::string& name : m_names)
        facts.classIds.push_back(ids.at(name));
    if (!inModel.empty())
        names = m_ofModel;
}

} // namespace truestep
