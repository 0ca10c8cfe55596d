#include "data/prepare.h"

#include "core/token_cache.h"
#include "data/columns.h"
#include "data/rows.h"
#include "data/tokenizer/tokenizer.h"

#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

#include <set>
#include <unordered_map>

namespace truestep {
namespace {

/// Raise it whenever the same input would be prepared differently.
constexpr int preparationVersion = 1;

struct RowProblem {
    Message message;
};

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

/// Where running text can be cut without changing its tokens: before a space or line end that follows a word.
size_t lastSafeCut(const std::string& text, size_t from)
{
    for (size_t i = text.size() - 1; i > from; --i) {
        const auto before = static_cast<unsigned char>(text[i - 1]);
        if ((text[i] == ' ' && std::isalnum(before)) || (text[i] == '\n' && before > ' '))
            return i;
    }
    return 0;
}

/// Turns one file into its token cache.
class CacheBuilder {
public:
    CacheBuilder(const DataRequest& request, const fs::path& target)
        : m_request(request), m_settings(request.settings),
          m_maxLength(m_settings.maxLength.value_or(request.spec.positions)),
          m_classifies(m_settings.task == task::classification), m_writer(target)
    {
        for (const std::string& name : request.classes)
            addClass(name);
    }

    void build(const Progress& progress)
    {
        if (formatOf(m_request.file) != FileFormat::Text)
            readRows(
                m_request.file, [this](const Row& row) { addOrSkip(row); }, progress);
        else if (!m_classifies)
            addRunningText(progress);
        else
            throw fileError(Message::tr(
                "%1 is plain text, which has no labels. Give a CSV or JSON Lines file, or set task to causal_lm."));
        if (m_writer.size() == 0)
            throw fileError(
                Message::tr("%1 has no usable examples. Check that it is the right file, and that it has a header."));
        if (m_classifies && m_request.classes.empty())
            orderClasses();
        m_writer.commit(m_facts);
    }

private:
    Error fileError(const Message& message) const { return badInput(message.arg(m_request.file.filename().string())); }

    const Tokenizer& tokenizer()
    {
        if (!m_tokenizer)
            m_tokenizer.emplace(m_request.modelFolder / model_file::tokenizer, m_request.spec.vocabulary);
        return *m_tokenizer;
    }

    void addRunningText(const Progress& progress)
    {
        TextFile file(m_request.file);
        const Message reading = Message::tr("Reading %1").arg(file.name());
        constexpr size_t pieceSize = 1 << 10;
        std::string text;
        TokenIds tokens;
        std::int64_t line = 1;
        for (bool ended = false; !ended;) {
            const std::string_view more = file.readLine(pieceSize);
            ended = more.empty();
            const size_t searched = text.size() < pieceSize ? 0 : text.size() - 1;
            refuseOversizedRow(file, text += withUnixLineEnds(more));
            if (!ended && text.size() < pieceSize)
                continue;
            const size_t cut = ended ? text.size() : lastSafeCut(text, searched);
            tokenizer().append(std::string_view(text).substr(0, cut), tokens, !tokens.empty() || m_writer.size() > 0);
            text.erase(0, cut);
            std::span<const std::int32_t> rest = tokens;
            while (rest.size() >= (ended ? 2 : m_maxLength)) {
                const size_t length = std::min(m_maxLength, rest.size());
                m_writer.addSequence(rest.first(length), {}, std::exchange(line, file.line()));
                rest = rest.subspan(length);
            }
            tokens.erase(tokens.begin(), tokens.end() - std::ssize(rest));
            progress.report({reading, file.bytesRead(), file.size()});
        }
    }

    void addOrSkip(const Row& row)
    {
        try {
            if (row.problem)
                throw RowProblem{*row.problem};
            add(row);
        } catch (const RowProblem& problem) {
            if (!m_settings.skipBadRows)
                throw badRow(m_request.file, row.line, problem.message);
            ++m_facts.skippedRows;
        }
    }

    void add(const Row& row)
    {
        if (m_columns.text.empty()) {
            m_columns = chooseColumns(row.fields, m_settings, m_request.file);
            m_facts.textColumn = m_columns.text;
            m_facts.labelColumn = m_classifies ? m_columns.label : "";
        }
        TokenIds tokens = m_columns.tokenized ? idsIn(row, m_columns.text, false) : encode(textIn(row, m_columns.text));
        TokenIds labels = m_classifies || m_columns.label.empty() ? TokenIds() : idsIn(row, m_columns.label, true);
        if (!labels.empty() && labels.size() != tokens.size())
            throw RowProblem{Message::tr("input_ids has %1 entries and labels has %2. Give a label for each token")
                                 .arg(tokens.size())
                                 .arg(labels.size())};
        const std::int32_t label = m_classifies ? classIn(row) : 0;

        if (tokens.size() > m_maxLength) {
            ++m_facts.truncatedRows;
            // An encoder's closing special tokens stay. A text that was cut has not ended, so it gets no end token.
            const auto kept = m_columns.tokenized ? 0 : std::min<std::ptrdiff_t>(tokenizer().suffixLength(), 2);
            tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(m_maxLength) - kept, tokens.end() - kept);
            labels.resize(std::min(labels.size(), m_maxLength));
        }
        if (m_classifies)
            m_writer.addClassified(tokens, label, row.line);
        else
            m_writer.addSequence(tokens, labels, row.line);
    }

    TokenIds encode(const std::string& text)
    {
        TokenIds tokens = tokenizer().encode(withUnixLineEnds(text));
        if (const auto end = m_request.spec.endToken; !m_classifies && end && (tokens.empty() || tokens.back() != *end))
            tokens.push_back(*end);
        if (tokens.empty())
            throw RowProblem{Message::tr("the text has no tokens. Fill it in")};
        return tokens;
    }

    static const Json& fieldIn(const Row& row, const std::string& column)
    {
        const auto found = row.fields.find(column);
        if (found == row.fields.end() || found->is_null() ||
            (found->is_string() && stripped(found->get_ref<const std::string&>()).empty()))
            throw RowProblem{Message::tr("\"%1\" is empty. Fill it in").arg(column)};
        return *found;
    }

    static std::string textIn(const Row& row, const std::string& column)
    {
        const Json& value = fieldIn(row, column);
        if (value.is_structured())
            throw RowProblem{Message::tr("\"%1\" is a list or an object. Give one text or number").arg(column)};
        if (value.is_number_float())
            return numberText(value);
        return value.is_string() ? value.get<std::string>() : value.dump();
    }

    TokenIds idsIn(const Row& row, const std::string& column, bool areLabels) const
    {
        const Json& ids = fieldIn(row, column);
        const auto valid = [&](const Json& id) {
            return id.is_number_unsigned()
                       ? id.get<std::uint64_t>() < static_cast<std::uint64_t>(m_request.spec.vocabulary)
                       : areLabels && id == noTarget;
        };
        if (!ids.is_array() || ids.empty() || !std::all_of(ids.begin(), ids.end(), valid))
            throw RowProblem{
                Message::tr("\"%1\" is not a list of token ids below %2. Tokenize it with this model's tokenizer")
                    .arg(column)
                    .arg(m_request.spec.vocabulary)};
        return ids.get<TokenIds>();
    }

    std::int32_t classIn(const Row& row)
    {
        // Labels that look the same are the same class, however their spaces and accents are encoded.
        const std::string name = QString::fromStdString(textIn(row, m_columns.label))
                                     .simplified()
                                     .normalized(QString::NormalizationForm_C)
                                     .toStdString();
        if (m_columns.tokenized && name == std::to_string(noTarget))
            return noTarget;
        if (const auto found = m_classIds.find(name); found != m_classIds.end())
            return found->second;
        if (!m_request.classes.empty())
            throw RowProblem{Message::tr("the label \"%1\" does not occur in the training file. Correct it").arg(name)};
        if (constexpr size_t mostClasses = 100'000; m_classIds.size() == mostClasses)
            throw notClasses();
        return addClass(name);
    }

    std::int32_t addClass(const std::string& name)
    {
        m_facts.labelNames.push_back(name);
        return m_classIds[name] = static_cast<std::int32_t>(m_facts.labelNames.size() - 1);
    }

    Error notClasses() const
    {
        return badInput(
            Message::tr("The column \"%1\" of %2 holds %3 different values in %4 rows, so it is not a column of "
                        "classes. Set label_column to another.")
                .arg(m_columns.label)
                .arg(m_request.file.filename().string())
                .arg(m_classIds.size())
                .arg(m_writer.size()),
            "label_column");
    }

    void orderClasses()
    {
        std::vector<std::string>& names = m_facts.labelNames;
        if (names.size() < 2 || (std::ssize(names) == m_writer.size() && names.size() > 50))
            throw notClasses();
        // A model that already tells these classes apart keeps its order, and so its head.
        const std::vector<std::string>& known = m_request.spec.labelNames;
        if (known.size() == names.size() &&
            std::set(known.begin(), known.end()) == std::set(names.begin(), names.end()))
            names = known;
        else
            std::ranges::sort(names, classBefore);
        std::vector<std::int32_t> newIds(names.size());
        for (size_t id = 0; id < names.size(); ++id)
            newIds[m_classIds[names[id]]] = static_cast<std::int32_t>(id);
        m_writer.renumberClasses(newIds);
    }

    const DataRequest& m_request;
    const RunSettings& m_settings;
    size_t m_maxLength;
    bool m_classifies;
    TokenCacheWriter m_writer;
    std::optional<Tokenizer> m_tokenizer;
    Columns m_columns;
    std::unordered_map<std::string, std::int32_t> m_classIds;
    DataFacts m_facts;
};

std::string cacheName(const DataRequest& request, const Progress& progress)
{
    const RunSettings& settings = request.settings;
    const std::string shape =
        jsonText({preparationVersion, TokenCache::formatVersion, request.file.extension().string(), settings.task,
                  settings.textColumn, settings.labelColumn, settings.maxLength.value_or(0), settings.skipBadRows,
                  request.classes});
    XXH3_state_t state{};
    XXH3_128bits_reset(&state);
    XXH3_128bits_update(&state, shape.data(), shape.size());
    for (const fs::path& path :
         {request.file, request.modelFolder / model_file::config, request.modelFolder / model_file::tokenizer}) {
        QFile file(path);
        for (bool open = file.open(QFile::ReadOnly); open && !file.atEnd(); progress.throwIfCancelled()) {
            const QByteArray bytes = file.read(1 << 20);
            XXH3_128bits_update(&state, bytes.data(), bytes.size());
            open = !bytes.isEmpty();
        }
    }
    const XXH128_hash_t hash = XXH3_128bits_digest(&state);
    return QByteArray(reinterpret_cast<const char*>(&hash), sizeof hash).toHex().toStdString() + ".tokens";
}

void removeStaleCaches(const fs::path& folder)
{
    const auto oldest = fs::file_time_type::clock::now() - std::chrono::days(30);
    std::error_code ignored; // Another process may be doing the same.
    for (const auto& entry : fs::directory_iterator(folder)) {
        if (entry.path().filename().string().find(".tokens") != std::string::npos &&
            entry.last_write_time(ignored) < oldest)
            fs::remove(entry, ignored);
    }
}

} // namespace

fs::path prepareData(const DataRequest& request, const fs::path& cacheFolder, const Progress& progress)
{
    const TextFile readable(request.file);
    fs::create_directories(cacheFolder);
    fs::path target = cacheFolder / cacheName(request, progress);
    if (fs::exists(target)) {
        fs::last_write_time(target, fs::file_time_type::clock::now());
    } else {
        removeStaleCaches(cacheFolder);
        CacheBuilder(request, target).build(progress);
    }
    return target;
}

} // namespace truestep
