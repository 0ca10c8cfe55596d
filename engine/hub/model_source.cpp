#include "hub/model_source.h"

#include "core/model_weights.h"
#include "hub/adapted_model.h"

#include <QRegularExpression>
#include <QThread>

namespace truestep {
namespace {

/// One model's place in the cache that huggingface_hub keeps.
class CachedModel {
public:
    CachedModel(const std::string& model, const HubOptions& options, const Progress& progress)
        : m_model(model), m_options(options), m_progress(progress),
          m_name("models--" + QString::fromStdString(model).replace("/", "--").toStdString()),
          m_root(options.cache / m_name)
    {
        if (options.offline) {
            if (!useCachedCommit())
                throw badInput(Message::tr("%1 is not in the Hub cache, and HF_HUB_OFFLINE is set. Unset it, or give a "
                                           "model folder.")
                                   .arg(model),
                               "model");
            return;
        }
        try {
            useLatestCommit();
        } catch (const HubUnreachable&) {
            m_unreachable = std::current_exception();
            m_client.reset();
            if (!useCachedCommit())
                throw;
        }
    }

    fs::path folder() const { return m_root / "snapshots" / m_commit; }

    /// Whether the model has this file. With `download`, it is then in `folder()`.
    bool has(const std::string& name, bool download)
    {
        if (fs::exists(folder() / name) || fs::exists(absenceOf(name)) || !m_client)
            return fs::exists(folder() / name);
        const auto file = m_client->find(m_commit, name);
        if (!file)
            noteAbsent(name);
        else if (download)
            store(*file, name);
        return file.has_value();
    }

    void fetchNamedTemplates()
    {
        if (!m_client || fs::exists(absenceOf(model_file::chatTemplates)))
            return;
        static const QRegularExpression plainName(R"(\Aadditional_chat_templates/[\w.-]+\.jinja\z)");
        const std::vector<std::string> paths = m_client->list(m_commit, model_file::chatTemplates);
        for (const std::string& path : paths) {
            if (plainName.match(QString::fromStdString(path)).hasMatch())
                has(path, true);
        }
        if (paths.empty())
            noteAbsent(model_file::chatTemplates);
    }

    /// Without the Hub, a file that is not here may well exist.
    void explainIfIncomplete() const
    {
        if (m_unreachable)
            std::rethrow_exception(m_unreachable);
        if (m_options.offline)
            throw badInput(Message::tr("Only a part of %1 is in the Hub cache, and HF_HUB_OFFLINE is set. Unset it to "
                                       "download the rest.")
                               .arg(m_model),
                           "model");
    }

private:
    fs::path mainReference() const { return m_root / "refs" / "main"; }

    fs::path absenceOf(const std::string& name) const { return m_root / ".no_exist" / m_commit / name; }

    void noteAbsent(const std::string& name) const
    {
        fs::create_directories(absenceOf(name).parent_path());
        writeFile(absenceOf(name), "");
    }

    bool useCachedCommit()
    {
        if (fs::exists(mainReference()))
            m_commit = MappedFile(mainReference()).bytes();
        return !m_commit.empty() &&
               (fs::exists(folder() / model_file::config) || fs::exists(folder() / model_file::adapterConfig));
    }

    void useLatestCommit()
    {
        m_progress.report({Message::tr("Looking up %1").arg(m_model)});
        m_client = std::make_unique<HubClient>(m_options, m_model, m_progress);
        m_client->setPatient(!useCachedCommit());
        const char* name = model_file::config;
        auto config = m_client->find("main", name);
        if (!config) {
            name = model_file::adapterConfig;
            config = m_client->find("main", name);
        }
        m_client->setPatient(true);
        if (!config)
            throw badInput(
                Message::tr("\"%1\" is neither a folder nor a transformers model on the Hub. Check its spelling.")
                    .arg(m_model),
                "model");
        if (useCachedCommit() && m_commit == config->commit)
            return;
        m_commit = config->commit;
        store(*config, name);
        fs::create_directories(mainReference().parent_path());
        writeFile(mainReference(), m_commit);
    }

    void store(const RemoteFile& file, const std::string& name)
    {
        const fs::path blob = m_root / "blobs" / file.etag;
        const fs::path lockFile = m_options.cache / ".locks" / m_name / (file.etag + ".lock");
        for (const fs::path& path : {blob, lockFile, folder() / name})
            fs::create_directories(path.parent_path());
        FileLock lock(lockFile);
        for (; !lock.held(); lock = FileLock(lockFile)) {
            m_progress.report({Message::tr("Waiting for another download of %1").arg(name)});
            QThread::msleep(200);
        }
        if (!fs::exists(blob))
            m_client->download(file, name, blob);
        fs::remove(folder() / name);
        fs::create_symlink(blob.lexically_relative((folder() / name).parent_path()), folder() / name);
    }

    std::string m_model;
    const HubOptions& m_options;
    const Progress& m_progress;
    std::string m_name;
    fs::path m_root;
    std::string m_commit;
    std::unique_ptr<HubClient> m_client;
    std::exception_ptr m_unreachable;
};

/// Whether the model has a file. If the second argument is set, it is then in the model's folder.
using ModelFileSource = std::function<bool(const std::string&, bool)>;

void gatherCompanions(const ModelFileSource& has)
{
    for (const char* name : model_file::companions)
        has(name, true);
    for (const char* name : model_file::sentencePieceModels)
        has(name, true);
    if (has(model_file::tokenizer, true))
        return;
    for (const char* name : model_file::vocabularies)
        has(name, true);
}

std::optional<Message> gatherAdapter(ModelParts parts, const ModelFileSource& has)
{
    has(model_file::adaptedConfig, true);
    gatherCompanions(has);
    const bool download = parts == ModelParts::All;
    if (parts == ModelParts::ConfigAndTokenizer || has(model_file::adapterWeights, download) ||
        has(model_file::torchAdapterWeights, download))
        return {};
    return Message::tr("%1 has an adapter_config.json, but not the adapter's weights. Download or copy it again.");
}

/// The first thing that the model lacks, if any.
std::optional<Message> gather(const fs::path& folder, ModelParts parts, const ModelFileSource& has)
{
    const bool hasConfig = has(model_file::config, true);
    if (has(model_file::adapterConfig, true))
        return gatherAdapter(parts, has);
    if (!hasConfig)
        return Message::tr("%1 has no config.json. Choose a folder that transformers saved.");
    readModelSpec(folder); // Refuses an unsupported model before anything large is fetched.
    gatherCompanions(has);
    if (parts == ModelParts::ConfigAndTokenizer)
        return {};
    const auto hasWeights = [&](const std::string& name) {
        return has(name, parts == ModelParts::All || name.ends_with(".json"));
    };
    const std::vector<std::string> files = findWeightFiles(folder, hasWeights);
    if (files.empty())
        return Message::tr(
            "%1 has neither model.safetensors nor pytorch_model.bin. Save it again with transformers, or "
            "set from_scratch to true to train from random weights.");
    if (!std::ranges::all_of(files, hasWeights))
        return Message::tr("%1 lacks a file that the index of its weights lists. Download or copy it again.");
    return {};
}

/// Of a model or an adapter.
fs::path obtainFolder(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress)
{
    if (std::error_code ignored; fs::is_directory(model, ignored)) {
        fs::path folder = fs::absolute(model);
        if (const auto lack =
                gather(folder, parts, [&](const std::string& name, bool) { return fs::exists(folder / name); }))
            throw badInput(lack->arg(model), "model");
        return folder;
    }
    static const QRegularExpression hubId(R"(\A(?!.*(\.\.|--))(\w[\w.-]{0,95}/)?\w[\w.-]{0,95}\z)");
    if (!hubId.match(QString::fromStdString(model)).hasMatch())
        throw badInput(
            Message::tr("\"%1\" is not a folder, and a Hub id looks like distilbert/distilgpt2. Check the path.")
                .arg(model),
            "model");
    CachedModel cached(model, options, progress);
    if (const auto lack = gather(cached.folder(), parts, std::bind_front(&CachedModel::has, &cached))) {
        cached.explainIfIncomplete();
        throw badInput(lack->arg(model), "model");
    }
    cached.fetchNamedTemplates();
    return cached.folder();
}

} // namespace

fs::path obtainModel(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress)
{
    fs::path folder = obtainFolder(model, parts, options, progress);
    if (!fs::exists(folder / model_file::adapterConfig))
        return folder;
    // As in transformers, a folder that holds a whole model too is its adapter's base.
    const auto has = [&](const std::string& name) { return fs::exists(folder / name); };
    const std::string named = baseOfAdapter(folder);
    const bool holdsBase =
        folder == fs::absolute(model) && has(model_file::config) && !findWeightFiles(folder, has).empty();
    const fs::path base = holdsBase ? folder : obtainFolder(named, parts, options, progress);
    return linkAdaptedModel(folder, base, options.cache / ".truestep-adapters");
}

} // namespace truestep
