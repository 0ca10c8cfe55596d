#include "hub/model_source.h"

#include "core/model_spec.h"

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

    /// Whether the model has this file, which is then in `folder()`.
    bool fetch(const std::string& name)
    {
        const fs::path absent = m_root / ".no_exist" / m_commit / name;
        if (fs::exists(folder() / name) || fs::exists(absent) || !m_client)
            return fs::exists(folder() / name);
        const auto file = m_client->find(m_commit, name);
        if (file) {
            store(*file, name);
        } else {
            fs::create_directories(absent.parent_path());
            writeFile(absent, "");
        }
        return file.has_value();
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

    bool useCachedCommit()
    {
        if (fs::exists(mainReference()))
            m_commit = MappedFile(mainReference()).bytes();
        return !m_commit.empty() && fs::exists(folder() / model_file::config);
    }

    void useLatestCommit()
    {
        m_progress.report({Message::tr("Looking up %1").arg(m_model)});
        m_client = std::make_unique<HubClient>(m_options, m_model, m_progress);
        m_client->setPatient(!useCachedCommit());
        const auto config = m_client->find("main", model_file::config);
        m_client->setPatient(true);
        if (!config)
            throw badInput(
                Message::tr("\"%1\" is neither a folder nor a transformers model on the Hub. Check its spelling.")
                    .arg(m_model),
                "model");
        if (useCachedCommit() && m_commit == config->commit)
            return;
        m_commit = config->commit;
        store(*config, model_file::config);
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
        fs::create_symlink(blob.lexically_relative(folder()), folder() / name);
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

/// The first thing that the model lacks, if any.
std::optional<Message> gather(const fs::path& folder, ModelParts parts,
                              const std::function<bool(const std::string&)>& has)
{
    if (!has(model_file::config))
        return Message::tr("%1 has no config.json. Choose a folder that transformers saved.");
    readModelSpec(folder); // Refuses an unsupported model before anything large is fetched.
    for (const char* name : model_file::companions)
        has(name);
    if (parts == ModelParts::ConfigAndTokenizer || has(model_file::weights))
        return {};
    if (!has(model_file::weightsIndex))
        return Message::tr(
            "%1 has no safetensors weights. Save it again with transformers, or set from_scratch to true "
            "to train from random weights.");
    if (!std::ranges::all_of(weightShards(folder), has))
        return Message::tr("%1 lacks a file that its model.safetensors.index.json lists. Download or copy it again.");
    return {};
}

} // namespace

fs::path obtainModel(const std::string& model, ModelParts parts, const HubOptions& options, const Progress& progress)
{
    if (std::error_code ignored; fs::is_directory(model, ignored)) {
        fs::path folder = fs::absolute(model);
        if (const auto lack = gather(folder, parts, [&](const std::string& name) { return fs::exists(folder / name); }))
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
    if (const auto lack = gather(cached.folder(), parts, [&](const std::string& name) { return cached.fetch(name); })) {
        cached.explainIfIncomplete();
        throw badInput(lack->arg(model), "model");
    }
    return cached.folder();
}

} // namespace truestep
