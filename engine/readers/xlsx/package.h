#pragma once

#include "base/files.h"
#include "base/progress.h"

#include <QIODevice>
#include <QXmlStreamReader>

struct zip;
struct zip_file;

namespace truestep {

/// The zip archive of XML parts that an .xlsx file is.
class XlsxPackage {
public:
    XlsxPackage(const fs::path& path, const Progress& progress);

    /// The error for a file that breaks the format.
    Error damaged(const QString& detail) const;
    Error tooLarge() const;

private:
    friend class XlsxPart;

    std::string m_name;
    const Progress& m_progress;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
    /// How much more may be unpacked, over all parts. It bounds what a small file can cost.
    std::int64_t m_allowance = 0;
};

/// One part, unpacked and parsed as it is read. Names are matched without their namespace.
class XlsxPart : private QIODevice {
public:
    XlsxPart(XlsxPackage& package, const QString& name);

    /// Moves to the next element of that name, at any depth. False at the end of the part.
    bool find(QStringView name);
    /// Moves to the next child of the element at that depth. False at that element's end.
    bool nextChild(int depth);
    /// Of the current element. The root has 1.
    int depth() const { return m_depth; }
    bool is(QStringView name) const { return m_xml.name() == name; }
    QString attribute(QStringView name) const;
    /// Reads to the end of the current element.
    QString text();

private:
    QXmlStreamReader::TokenType advance();
    bool isSequential() const override { return true; }
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char*, qint64) override { return -1; }

    XlsxPackage& m_package;
    std::unique_ptr<zip_file, int (*)(zip_file*)> m_file;
    QXmlStreamReader m_xml;
    int m_depth = 0;
    std::int64_t m_size = 0;
    std::int64_t m_read = 0;
    std::int64_t m_reported = 0;
    /// What had been read at the last token. The parser holds a whole token in memory.
    std::int64_t m_tokenStart = 0;
    /// Kept until Qt's parser has returned.
    std::optional<Error> m_fault;
};

} // namespace truestep
