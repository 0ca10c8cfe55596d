#include "data/class_list.h"

#include "data/fields.h"

#include <QString>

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

} // namespace

std::string labelSkeleton(const std::string& name)
{
    return QString::fromStdString(name).toCaseFolded().remove(' ').toStdString();
}

ClassList::ClassList(const std::vector<std::string>& given, bool mergesSimilar)
    : m_closed(!given.empty()), m_mergesSimilar(mergesSimilar), m_names(given)
{
    for (const std::string& name : given) {
        m_ids.emplace(name, static_cast<std::int32_t>(m_ids.size()));
        m_spellings.emplace(labelSkeleton(name), name);
    }
}

std::int32_t ClassList::idOf(const std::string& label)
{
    if (const auto found = m_ids.find(label); found != m_ids.end())
        return found->second;
    // Labels that look the same are the same class, however their spaces and accents are encoded.
    const std::string name =
        QString::fromStdString(label).simplified().normalized(QString::NormalizationForm_C).toStdString();
    if (name.empty())
        throw RowProblem{Message::tr("a label is empty. Fill it in")};
    const auto similar = m_spellings.find(labelSkeleton(name));
    if (m_mergesSimilar && similar != m_spellings.end())
        return m_ids.at(similar->second);
    if (m_closed && !m_ids.contains(name) && similar != m_spellings.end())
        throw RowProblem{
            Message::tr("the label \"%1\" is spelled \"%2\" in the training file. Set merge_similar_labels")
                .arg(name)
                .arg(similar->second),
            Fix{"merge_similar_labels", "true"}};
    if (m_closed && !m_ids.contains(name))
        throw RowProblem{Message::tr("the label \"%1\" does not occur in the training file. Correct it").arg(name)};
    m_spellings.emplace(labelSkeleton(name), name);
    const auto [entry, isNew] = m_ids.emplace(name, static_cast<std::int32_t>(m_names.size()));
    if (isNew)
        m_names.push_back(name);
    return entry->second;
}

void ClassList::finish(const std::vector<std::string>& ofModel, DataFacts& facts) const
{
    std::vector<std::string>& names = facts.labelNames = m_names;
    if (m_closed)
        return;
    if (ofModel.size() == names.size() &&
        std::set(ofModel.begin(), ofModel.end()) == std::set(names.begin(), names.end()))
        names = ofModel;
    else
        std::ranges::sort(names, classBefore);
    facts.classIds.resize(names.size());
    for (size_t id = 0; id < names.size(); ++id)
        facts.classIds[m_ids.at(names[id])] = static_cast<std::int32_t>(id);
}

} // namespace truestep
