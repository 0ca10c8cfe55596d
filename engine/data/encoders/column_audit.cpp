#include "data/encoders/column_audit.h"

#include "readers/column_content.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace truestep {

namespace {

/// "createdAt" and "Created-At" both give "created at".
QString wordsOfName(const std::string& column)
{
    static const QRegularExpression breaks(R"([\W_]+|(?<=\p{Ll})(?=\p{Lu}))",
                                           QRegularExpression::UseUnicodePropertiesOption);
    return QString::fromStdString(column).replace(breaks, " ").simplified().toLower();
}

bool namesBookkeeping(const std::string& column)
{
    static const QRegularExpression names(
        R"(\A(|no|nr|row|line|key|length|unnamed \d+|index level \d+|special tokens mask|[qp]id\d?|)"
        R"((.* )?(id|idx|index|uid|uuid|guid|hash|url|date|time|datetime|timestamp|created|updated|modified)|)"
        R"(.*ed (at|on)|(id|date) .*|(row|line) (no|num|number))\z)");
    return names.match(wordsOfName(column)).hasMatch();
}

std::optional<bool> flagThatRejects(const std::string& column)
{
    static const QRegularExpression against(
        R"(\A((is|was) )?(reject(ed)?|deleted?|removed?|excluded?|ignored?|skip(ped)?|discard(ed)?|invalid|cancell?ed)\z)");
    static const QRegularExpression inFavour(R"(\A((is|was) )?(accept(ed)?|approved|keep|included?|valid)\z)");
    if (against.match(wordsOfName(column)).hasMatch())
        return true;
    return inFavour.match(wordsOfName(column)).hasMatch() ? std::optional(false) : std::nullopt;
}

bool isOneOf(const std::string& cell, std::initializer_list<const char*> words)
{
    return std::ranges::any_of(words, [&](const char* word) { return qstricmp(cell.c_str(), word) == 0; });
}

/// Also from "yes" and "no".
std::optional<bool> verdictIn(const std::string& cell)
{
    if (isOneOf(cell, {"yes", "y", "x"}))
        return true;
    return isOneOf(cell, {"no", "n"}) ? std::optional(false) : flagIn(cell);
}

} // namespace

bool describesRowOnly(const std::string& column)
{
    return namesBookkeeping(column) || flagThatRejects(column).has_value();
}

ColumnAudit::Column::Column(const std::string& given)
    : name(given), rejectingFlag(flagThatRejects(given)), identifies(namesBookkeeping(given)),
      heldOut{"split_column", Message::tr("The column \"%1\" sets rows aside for evaluation or testing, but they are "
                                          "used like all others. Move them to a file of their own. Such rows: %2.")
                                  .arg(given)}
{
}

void ColumnAudit::Column::add(const std::string& cell, const SkippedRow& place)
{
    static const QRegularExpression date(R"(\A(\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})([T ][\d:.+ APMZ-]+)?\z)");
    dates = dates && date.match(QString::fromStdString(cell)).hasMatch();
    if (counts) {
        const std::int64_t number = QByteArray::fromStdString(cell).toInt(&counts);
        counts = counts && (values == 0 || number == latestNumber + 1);
        latestNumber = number;
    }
    const bool setAside = splits && isOneOf(cell, {"test", "testing", "dev", "val", "valid", "validation", "eval",
                                                   "evaluation", "holdout"});
    splits = splits && (setAside || isOneOf(cell, {"train", "training"}));
    if (setAside)
        heldOut.add(place, cell);
    verdicts = verdicts && (rejectingFlag ? verdictIn(cell).has_value()
                                          : name == "answer" && isOneOf(cell, {"accept", "reject", "ignore"}));
    prose += !cell.starts_with('[') && !cell.starts_with('{') && std::ranges::count(cell, ' ') > 2 ? 1 : 0;
    ++values;
}

bool ColumnAudit::Column::rejects(const std::string& cell) const
{
    return (rejectingFlag && verdictIn(cell) == rejectingFlag) ||
           isOneOf(cell, {"reject", "rejected", "discard", "discarded", "excluded", "skipped", "deleted"});
}

ColumnAudit::ColumnAudit(Encoding& encoding, const usual::Names& used) : m_encoding(encoding)
{
    for (const std::string& name : used)
        m_places[name] = std::nullopt;
}

bool ColumnAudit::admits(const Json& row)
{
    bool admitted = true;
    ++m_rows;
    for (const auto& [name, value] : row.items()) {
        if (constexpr size_t mostTracked = 10'000; !m_places.contains(name) && m_unused.size() < mostTracked) {
            m_places[name] = m_unused.size();
            m_unused.emplace_back(name);
        }
        const auto found = m_places.find(name);
        const std::optional<size_t> place = found == m_places.end() ? std::nullopt : found->second;
        const std::string cell = place ? cellText(row, name) : "";
        if (!place || cell.empty())
            continue;
        Column& column = m_unused[*place];
        column.add(cell, m_encoding.place);
        // Prodigy's verdict leaves no doubt. A "status" may just as well be part of the subject.
        if (name == "answer" && column.verdicts && !isOneOf(cell, {"accept"})) {
            m_encoding.noteRow("rejected_rows",
                               Message::tr("Rows that \"%1\" marks as rejected, and that are left out: %2.").arg(name),
                               cell);
            admitted = false;
        } else if (column.rejects(cell)) {
            m_encoding.noteRow("rejected_rows",
                               Message::tr("The column \"%1\" seems to mark rows as rejected, but they are used like "
                                           "all others. Remove them if it does. Such rows: %2.")
                                   .arg(name),
                               cell);
        }
    }
    return admitted;
}

void ColumnAudit::finish()
{
    const bool takesSecondText = labelsWholeTexts(m_encoding.objective) &&
                                 !m_encoding.facts.columns.contains("text_pair_column") &&
                                 m_encoding.facts.columns["text_column"] != "input_ids";
    usual::Names named;
    Fix fix;
    for (const Column& column : m_unused) {
        if (column.splits && column.heldOut.count > 0 && column.heldOut.count < column.values)
            m_encoding.facts.notes.push_back(column.heldOut);
        // "id" is also the code of Indonesian.
        const bool prose = 2 * column.prose > column.values;
        if (column.values == 0 || column.splits || column.verdicts || column.dates || (column.identifies && !prose) ||
            (column.counts && column.values > 3))
            continue;
        named.push_back(column.name);
        // Stray cells in a few rows are no second text.
        if (takesSecondText && prose && 2 * column.values > m_rows && fix.key.empty())
            fix = {"text_pair_column", column.name};
    }
    if (!named.empty())
        m_encoding.noteFile(
            "unused_columns",
            Message::tr("Columns that are not used, so the model never sees them: %1.").arg(shortListText(named)), fix);
}

} // namespace truestep
