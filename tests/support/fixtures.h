#pragma once

#include "base/error.h"
#include "runlog/home.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace truestep {

using SuiteMaker = std::function<std::unique_ptr<QObject>()>;
std::map<std::string, SuiteMaker>& suites();

/// Makes `app_tests NAME` run the class.
template <class Test>
struct Suite {
    explicit Suite(const char* name)
    {
        suites()[name] = [] { return std::make_unique<Test>(); };
    }
};

/// A folder that goes with the test.
class Scratch {
public:
    fs::path path(const std::string& name = {}) const { return fs::path(m_folder.path().toStdString()) / name; }
    fs::path write(const std::string& name, std::string_view bytes) const;
    Home home() const { return {path("home")}; }

private:
    QTemporaryDir m_folder;
};

fs::path sourcePath(const std::string& relative);
std::string contentOf(const fs::path& path);
/// "bert" and "gpt2": a config and a tokenizer each, with no weights.
void writeTokenizerFolders(const Scratch& scratch);
QString text(const std::string& utf8);
/// The message of the `Error` that `work` throws, or "no error".
QString errorOf(const std::function<void()>& work);
/// The running workers of runs below this home.
QList<qint64> workersOf(const Home& home);

} // namespace truestep

#define VERIFY_CONTAINS(whole, part)                                                                                   \
    do {                                                                                                               \
        const QString actual = whole;                                                                                  \
        QVERIFY2(actual.contains(part), qPrintable(actual));                                                           \
    } while (false)
