#include "tests/support/fixtures.h"

#include <QDir>

namespace truestep {

std::map<std::string, SuiteMaker>& suites()
{
    static std::map<std::string, SuiteMaker> all;
    return all;
}

fs::path Scratch::write(const std::string& name, std::string_view bytes) const
{
    fs::create_directories(path(name).parent_path());
    writeFile(path(name), bytes);
    return path(name);
}

void writeTokenizerFolders(const Scratch& scratch)
{
    scratch.write("bert/config.json", R"({"model_type": "bert", "vocab_size": 1000})");
    scratch.write("bert/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/uncased.json")));
    scratch.write("gpt2/config.json", R"({"model_type": "gpt2", "vocab_size": 1000, "eos_token_id": 0})");
    scratch.write("gpt2/tokenizer.json", contentOf(sourcePath("tests/references/tokenizers/byte_level.json")));
}

fs::path sourcePath(const std::string& relative)
{
    return fs::path(TRUESTEP_SOURCE) / relative;
}

std::string contentOf(const fs::path& path)
{
    return std::string(MappedFile(path).bytes());
}

QString text(const std::string& utf8)
{
    return QString::fromStdString(utf8);
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

QList<qint64> workersOf(const Home& home)
{
    QList<qint64> ids;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile command("/proc/" + id + "/cmdline");
        if (command.open(QFile::ReadOnly) && command.readAll().contains(QByteArray("--job") + '\0' + home.root.c_str()))
            ids << id.toLongLong();
    }
    return ids;
}

} // namespace truestep
