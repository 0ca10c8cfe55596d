#include "text/data_files.h"

#include <QDir>
#include <QRegularExpression>

#include <map>
#include <set>

namespace truestep {
namespace {

const std::map<std::string, FileFormat>& formatsByExtension()
{
    using enum FileFormat;
    static const std::map<std::string, FileFormat> formats{
        {".csv", Csv},      {".tsv", Csv},       {".tab", Csv},       {".jsonl", JsonLines}, {".ndjson", JsonLines},
        {".json", AnyJson}, {".txt", Text},      {".text", Text},     {".md", Text},         {".conll", Conll},
        {".iob", Conll},    {".bio", Conll},     {".conllu", ConllU}, {".parquet", Parquet}, {".pq", Parquet},
        {".arrow", Arrow},  {".feather", Arrow}, {".xlsx", Xlsx},     {".xlsm", Xlsx}};
    return formats;
}

std::string lowerExtension(const fs::path& path)
{
    return QByteArray::fromStdString(path.extension().string()).toLower().toStdString();
}

/// Numbers count by their value, so that part-10 follows part-9.
std::vector<fs::path> filesByName(const fs::path& folder, const QString& pattern)
{
    static const QRegularExpression number(R"((?<!\d)0*(\d+))");
    static const QRegularExpression padding(R"(\x01 *([ \d]{20})(?!\d))");
    std::multimap<QString, fs::path> sorted;
    for (const QString& name : QDir(folder).entryList({pattern}, QDir::Files | QDir::CaseSensitive, QDir::Name))
        sorted.emplace(QString(name).replace(number, '\x01' + QString(20, ' ') + "\\1").replace(padding, "\\1"),
                       folder / name.toStdString());
    std::vector<fs::path> files;
    for (const auto& [key, file] : sorted)
        files.push_back(file);
    return files;
}

/// Training on the evaluation rows too would spoil every figure without a sign.
void requireOneSplit(const fs::path& folder, const std::vector<fs::path>& files)
{
    static const QRegularExpression split("(?<![a-z])(train|test|val|eval|dev)(?:ing|id|idation|uation)?(?![a-z])");
    std::map<QString, std::string> splits;
    std::map<FileFormat, std::string> formats;
    for (const fs::path& file : files) {
        const std::string name = file.filename();
        if (const auto match = split.match(QString::fromStdString(name).toLower()); match.hasMatch())
            splits.emplace(match.captured(1), name);
        formats.emplace(formatOf(file), name);
    }
    const auto refuse = [&](const Message& message, const auto& names) {
        return badInput(message.arg(folder.string()).arg(names.begin()->second).arg(names.rbegin()->second));
    };
    if (splits.size() > 1)
        throw refuse(Message::tr("%1 holds several splits, such as %2 and %3. Name the files of one, or a pattern "
                                 "such as train*."),
                     splits);
    if (formats.size() > 1)
        throw refuse(Message::tr("%1 holds files of several kinds, such as %2 and %3. Name the files, or a pattern "
                                 "such as *.csv."),
                     formats);
}

std::vector<fs::path> filesOfFolder(const fs::path& folder)
{
    if (fs::exists(folder / "dataset_dict.json"))
        throw badInput(Message::tr("%1 holds a folder for each split. Give one of those, such as %2.")
                           .arg(folder.string())
                           .arg((folder / "train").string()));
    // What `datasets`, repositories and Excel keep beside the data.
    static const QRegularExpression other(
        R"(\A((readme|licen[cs]e)\b.*|dataset_infos?\.json|state\.json|cache-\w+\.arrow|~\$.*)\z)",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<fs::path> files = filesByName(folder, "*");
    std::erase_if(files, [](const fs::path& file) {
        return !formatsByExtension().contains(extensionOf(file)) ||
               other.match(QString::fromStdString(file.filename())).hasMatch();
    });
    if (files.empty())
        throw badInput(
            Message::tr("The folder %1 holds no data file. Choose the folder that the files are directly in.")
                .arg(folder.string()));
    requireOneSplit(folder, files);
    return files;
}

std::vector<fs::path> filesAt(const fs::path& path)
{
    std::error_code ignored;
    if (fs::is_directory(path, ignored))
        return filesOfFolder(path);
    if (fs::is_regular_file(path, ignored))
        return {path};
    const QString name = QString::fromStdString(path.filename());
    auto files = name.contains('*') ? filesByName(path.parent_path(), name) : std::vector<fs::path>();
    if (files.empty())
        throw badInput(Message::tr("There is no file %1. Check the path.").arg(path.string()));
    return files;
}

} // namespace

bool isGzip(const fs::path& path)
{
    return lowerExtension(path) == ".gz";
}

std::string extensionOf(const fs::path& path)
{
    return lowerExtension(isGzip(path) ? path.stem() : path);
}

FileFormat formatOf(const fs::path& path)
{
    const std::string extension = extensionOf(path);
    const auto found = formatsByExtension().find(extension);
    const auto refuse = [&](const Message& message) { return badInput(message.arg(path.filename().string())); };
    if (std::set<std::string>{".xls", ".xlsb", ".ods", ".numbers"}.contains(extension))
        throw refuse(Message::tr(
            "%1 is in a spreadsheet format that Truestep does not read. Save it as .xlsx, or as .csv in UTF-8."));
    if (found == formatsByExtension().end())
        throw refuse(Message::tr("%1 is not a kind of file that Truestep reads. Save the data as .csv, .tsv, .json, "
                                 ".jsonl, .xlsx, .parquet, .arrow, .conll or .txt."));
    if (isGzip(path) && found->second >= FileFormat::Parquet)
        throw refuse(Message::tr("%1 cannot be read while it is packed. Unpack it with gunzip."));
    return found->second;
}

std::vector<std::string> dataFilePatterns()
{
    std::vector<std::string> patterns{"*.gz"};
    for (const auto& [extension, format] : formatsByExtension())
        patterns.push_back("*" + extension);
    return patterns;
}

std::vector<std::string> listedPaths(const std::string& setting, const fs::path& base)
{
    if (std::error_code ignored; setting.find(';') == std::string::npos || fs::exists(base / setting, ignored))
        return {setting};
    std::vector<std::string> paths;
    for (const QByteArray& path : QByteArray::fromStdString(setting).split(';')) {
        if (!path.trimmed().isEmpty())
            paths.push_back(path.trimmed().toStdString());
    }
    return paths.empty() ? std::vector{setting} : paths;
}

std::vector<fs::path> dataFiles(const std::string& setting)
{
    std::vector<fs::path> files;
    for (const std::string& path : listedPaths(setting))
        std::ranges::copy(filesAt(path), std::back_inserter(files));
    std::ranges::for_each(files, formatOf);
    return files;
}

Message placeIn(const fs::path& file, std::int64_t line, std::int64_t sheetRow)
{
    if (sheetRow > 0 && sheetRow != line)
        return Message::tr("%1, line %2 (spreadsheet row %3)").arg(file.filename().string()).arg(line).arg(sheetRow);
    return (formatOf(file) >= FileFormat::Parquet ? Message::tr("%1, row %2") : Message::tr("%1, line %2"))
        .arg(file.filename().string())
        .arg(line);
}

} // namespace truestep
