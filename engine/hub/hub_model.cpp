#include "hub/hub_model.h"

#include "hub/snapshot.h"
#include "spec/weights/model_weights.h"

#include <QRegularExpression>

namespace truestep {
namespace {

/// transformers asks for these whenever it loads a tokenizer, so a cache that it filled tells about each.
constexpr std::array tokenizerFiles{model_file::tokenizer, model_file::tokenizerConfig, model_file::specialTokens,
                                    model_file::addedTokens, model_file::chatTemplate};

/// Whether a run would go on without this file, and train something else.
bool wouldBeMissedInSilence(const std::string& name)
{
    return std::ranges::count(model_file::companions, name) > 0 || name.starts_with(model_file::chatTemplates) ||
           name == model_file::adapterConfig || name == model_file::adaptedConfig;
}

std::vector<std::string> weightsHeldBy(const Snapshot& snapshot)
{
    const auto holds = std::bind_front(&Snapshot::holds, &snapshot);
    for (const char* name : {model_file::adapterWeights, model_file::torchAdapterWeights}) {
        if (holds(name) && holds(model_file::adapterConfig))
            return {name};
    }
    const std::vector<std::string> names = findWeightFiles(snapshot.folder(), holds);
    return std::ranges::all_of(names, holds) ? names : std::vector<std::string>();
}

/// Whether it has these parts, and lacks nothing that the Hub is known to have.
bool isComplete(const Snapshot& snapshot, ModelParts parts)
{
    bool missed = false;
    const auto has = [&](const std::string& name, bool) {
        if (snapshot.holds(name))
            return true;
        missed = missed || (wouldBeMissedInSilence(name) && snapshot.answerAbout(name) == Answer::Exists);
        return false;
    };
    return !gatherParts(snapshot.folder(), parts, {has}) && !missed &&
           snapshot.answerAbout(model_file::chatTemplates) != Answer::Exists;
}

/// The files of the tokenizer that the snapshot lacks, and that nobody has asked the Hub for.
std::vector<std::string> doubtsAbout(const Snapshot& snapshot)
{
    std::vector<std::string> names(tokenizerFiles.begin(), tokenizerFiles.end());
    std::erase_if(names, [&](const std::string& name) {
        return snapshot.holds(name) || snapshot.isMarkedAbsent(name) || snapshot.answerAbout(name) != Answer::None;
    });
    return names;
}

/// Completes one snapshot from the Hub.
class SnapshotFetcher {
public:
    SnapshotFetcher(Snapshot& snapshot, HubClient& client, const Progress& progress)
        : m_snapshot(snapshot), m_client(client), m_progress(progress)
    {
    }

    /// The first thing that the model lacks, if any.
    std::optional<Message> fetch(ModelParts parts)
    {
        auto lack = gatherParts(m_snapshot.folder(), parts,
                                {std::bind_front(&SnapshotFetcher::has, this), [this] { fetchNamedTemplates(); }});
        if (lack && m_notStored)
            std::rethrow_exception(m_notStored);
        return lack;
    }

    /// Whether the snapshot can serve all that `older` does, to any program. It downloads nothing for that.
    bool catchUpWith(const Snapshot& older)
    {
        try {
            const std::vector<std::string> weights = weightsHeldBy(older);
            const bool hasWeights = !weightsHeldBy(m_snapshot).empty();
            const auto isCovered = [&](const std::string& name) {
                const bool isReplaced =
                    hasWeights && (std::ranges::count(weights, name) > 0 || name.ends_with(".index.json"));
                return isReplaced || name.ends_with(".md") || name.starts_with('.') || carryOver(name);
            };
            return std::ranges::all_of(older.fileNames(), isCovered) &&
                   (weights.empty() || !weightsHeldBy(m_snapshot).empty());
        } catch (const Error&) {
            return false;
        }
    }

    /// Whether the Hub lists this file or folder at the top of the model. It may do so where it denies the files.
    bool isListed(const std::string& name)
    {
        if (!m_listing)
            m_listing = m_client.list(m_snapshot.commit(), {}).value_or(std::vector<std::string>());
        return std::ranges::count(*m_listing, name) > 0;
    }

private:
    bool has(const std::string& name, bool download)
    {
        if (m_snapshot.holds(name))
            return true;
        const auto file = lookUp(name);
        if (!file || !download)
            return file.has_value();
        try {
            m_snapshot.store(*file, name, m_client, m_progress);
            return true;
        } catch (const CacheReadOnly&) {
            if (wouldBeMissedInSilence(name) || name == model_file::config)
                throw;
            m_notStored = std::current_exception();
            return false;
        }
    }

    /// A marker in .no_exist may be wrong, so only a note of our own saves the request.
    std::optional<RemoteFile> lookUp(const std::string& name)
    {
        if (m_snapshot.answerAbout(name) == Answer::NothingToFetch)
            return {};
        const Lookup lookup = m_client.find(m_snapshot.commit(), name);
        if (lookup.file) {
            noteExists(name);
        } else if (lookup.absentFrom == m_snapshot.commit()) {
            m_snapshot.markAbsent(name);
            m_snapshot.note(name, Answer::NothingToFetch);
        } else {
            noteBareNotFound(name);
        }
        return lookup.file;
    }

    void noteExists(const std::string& name)
    {
        m_snapshot.unmarkAbsent(name);
        m_snapshot.note(name, Answer::Exists);
    }

    void noteBareNotFound(const std::string& name)
    {
        if (m_snapshot.answerAbout(name) == Answer::Exists || isListed(name)) {
            noteExists(name);
            throw m_client.withheld(name);
        }
        m_snapshot.note(name, Answer::PerhapsAbsent);
    }

    void fetchNamedTemplates()
    {
        const std::string folder = model_file::chatTemplates;
        if (m_snapshot.answerAbout(folder) == Answer::NothingToFetch)
            return;
        const auto paths = m_client.list(m_snapshot.commit(), folder);
        if (!paths) {
            noteBareNotFound(folder);
            return;
        }
        static const QRegularExpression plainName(R"(\Aadditional_chat_templates/[^/\x00]+\.jinja\z)");
        for (const std::string& path : *paths) {
            if (plainName.match(QString::fromStdString(path)).hasMatch()) {
                noteExists(folder);
                noteExists(path);
                has(path, true);
            }
        }
        m_snapshot.note(folder, Answer::NothingToFetch);
    }

    /// False if the model has this file and it would have to be downloaded.
    bool carryOver(const std::string& name)
    {
        if (m_snapshot.holds(name))
            return true;
        const auto file = lookUp(name);
        if (file && m_snapshot.holdsContentOf(*file))
            m_snapshot.store(*file, name, m_client, m_progress);
        return !file || m_snapshot.holds(name);
    }

    Snapshot& m_snapshot;
    HubClient& m_client;
    const Progress& m_progress;
    std::optional<std::vector<std::string>> m_listing;
    std::exception_ptr m_notStored;
};

/// Chooses between the latest snapshot and the cached one.
class HubModel {
public:
    HubModel(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress)
        : m_model(model), m_parts(parts), m_options(options), m_progress(progress),
          m_cached(Snapshot::main(options, model)), m_client(options, model, progress)
    {
    }

    fs::path obtain()
    {
        try {
            return fetchLatest();
        } catch (const HubUnreachable&) {
            // A newer commit that broke off is worth another start, not a run on the older one.
            if (m_cacheIsOutdated || !cacheIsComplete())
                throw;
            if (const auto doubts = doubtsAbout(m_cached); !doubts.empty())
                throw HubUnreachable(
                    Message::tr("The Hub cannot be reached to ask whether %1 has %2. Try again later, or set "
                                "HF_HUB_OFFLINE=1 to use the cached files as they are.")
                        .arg(m_model)
                        .arg(listText(doubts)));
        } catch (const HubDenied&) {
            if (!cacheIsComplete() || hubListsWhatCacheLacks())
                throw;
        } catch (const CacheReadOnly&) {
            if (!cacheIsComplete() || hubListsWhatCacheLacks())
                throw;
        }
        return m_cached.folder();
    }

private:
    bool cacheIsComplete() const
    {
        try {
            return isComplete(m_cached, m_parts);
        } catch (const Error&) {
            return false; // The latest commit may mend it, or else tells the same.
        }
    }

    bool hubListsWhatCacheLacks()
    {
        m_client.setPatient(false);
        SnapshotFetcher fetcher(m_cached, m_client, m_progress);
        try {
            return std::ranges::any_of(doubtsAbout(m_cached), std::bind_front(&SnapshotFetcher::isListed, &fetcher));
        } catch (const HubUnreachable&) {
            return true; // It may.
        }
    }

    std::string latestCommit()
    {
        for (const char* name : {model_file::config, model_file::adapterConfig}) {
            if (const auto file = m_client.find("main", name).file)
                return file->commit;
        }
        throw HubDenied(
            Message::tr("\"%1\" is neither a folder nor a transformers model on the Hub. Check its spelling.")
                .arg(m_model));
    }

    void complete(SnapshotFetcher& fetcher) const
    {
        if (const auto lack = fetcher.fetch(m_parts))
            throw badInput(lack->arg(m_model), "model");
    }

    fs::path fetchLatest()
    {
        m_progress.report({Message::tr("Looking up %1").arg(m_model)});
        m_client.setPatient(!cacheIsComplete() || !doubtsAbout(m_cached).empty());
        const std::string commit = latestCommit();
        if (commit == m_cached.commit()) {
            SnapshotFetcher fetcher(m_cached, m_client, m_progress);
            complete(fetcher);
            return m_cached.folder();
        }
        m_cacheIsOutdated = true;
        m_client.setPatient(true);
        Snapshot latest(m_options, m_model, commit);
        SnapshotFetcher fetcher(latest, m_client, m_progress);
        complete(fetcher);
        m_client.setPatient(false);
        // Offline, every program reads the snapshot that refs/main names. Another may have moved it meanwhile.
        if (fetcher.catchUpWith(Snapshot::main(m_options, m_model)))
            latest.makeMain();
        return latest.folder();
    }

    const std::string& m_model;
    ModelParts m_parts;
    const HubOptions& m_options;
    const Progress& m_progress;
    Snapshot m_cached;
    bool m_cacheIsOutdated = false;
    HubClient m_client;
};

fs::path offlineSnapshot(const std::string& model, ModelParts parts, const HubOptions& options)
{
    const Snapshot cached = Snapshot::main(options, model);
    if (isComplete(cached, parts))
        return cached.folder();
    const Message problem =
        cached.fileNames().empty()
            ? Message::tr("%1 is not in the Hub cache, and %2 is set. Unset it, or give a model folder.")
            : Message::tr("Only a part of %1 is in the Hub cache, and %2 is set. Unset it to download the rest.");
    throw badInput(problem.arg(model).arg(options.offlineVariable), "model");
}

} // namespace

fs::path obtainSnapshot(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress)
{
    return options.offline ? offlineSnapshot(model, parts, options)
                           : HubModel(model, parts, options, progress).obtain();
}

} // namespace truestep
