#include "readers/xlsx/package.h"

#include "text/text_file.h"

#include <QFile>
#include <zip.h>

namespace truestep {

XlsxPackage::XlsxPackage(const fs::path& path, const Progress& progress)
    : m_name(path.filename()), m_progress(progress), m_archive(nullptr, zip_discard)
{
    int code = 0;
    m_archive.reset(zip_open(path.c_str(), ZIP_RDONLY, &code));
    if (QFile file(path); !m_archive && file.open(QFile::ReadOnly) && file.read(4) == "\xd0\xcf\x11\xe0")
        throw badInput(
            Message::tr("%1 has a password, or is in Excel's old format. Save it as .xlsx, with no password.")
                .arg(m_name));
    if (!m_archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const QString detail = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw damaged(detail);
    }
    // Sheets pack about 10 to 1, and zip bombs 1,000 to 1.
    m_allowance = (std::int64_t{64} << 20U) + 200 * static_cast<std::int64_t>(fs::file_size(path));
}

Error XlsxPackage::damaged(const QString& detail) const
{
    return badInput(Message::tr("%1 is not a whole .xlsx workbook (%2). Copy it again, or save it again as .xlsx.")
                        .arg(m_name)
                        .arg(detail.left(100).toStdString()));
}

Error XlsxPackage::tooLarge() const
{
    return badInput(
        Message::tr("%1 unpacks to more than Truestep reads of a workbook. Save the sheet as .csv, in UTF-8.")
            .arg(m_name));
}

XlsxPart::XlsxPart(XlsxPackage& package, const QString& name) : m_package(package), m_file(nullptr, zip_fclose)
{
    zip* archive = package.m_archive.get();
    zip_stat_t entry;
    const auto isStoredAs = [&](const QString& path) {
        return zip_stat(archive, path.toUtf8().constData(), ZIP_FL_NOCASE, &entry) == 0;
    };
    // Some writers on Windows use its separator, and Excel accepts that.
    if (isStoredAs(name) || isStoredAs(QString(name).replace('/', '\\')))
        m_file.reset(zip_fopen_index(archive, entry.index, 0));
    if (!m_file)
        throw package.damaged(name + ": " + zip_strerror(archive));
    m_size = static_cast<std::int64_t>(entry.size);
    QIODevice::open(ReadOnly | Unbuffered);
    m_xml.setDevice(this);
}

qint64 XlsxPart::readData(char* data, qint64 most)
{
    const zip_int64_t count = m_fault ? 0 : zip_fread(m_file.get(), data, most);
    if (count < 0) {
        m_fault = m_package.damaged(zip_file_strerror(m_file.get()));
        return 0;
    }
    m_read += count;
    m_package.m_allowance -= count;
    if (m_package.m_allowance < 0 || std::cmp_greater(m_read - m_tokenStart, mostBytesInRow))
        m_fault = m_package.tooLarge();
    return count;
}

QXmlStreamReader::TokenType XlsxPart::advance()
{
    if (m_xml.isEndDocument())
        return QXmlStreamReader::EndDocument;
    const auto token = m_xml.readNext();
    m_tokenStart = m_read;
    if (m_fault)
        throw Error(*m_fault);
    m_depth += token == QXmlStreamReader::StartElement ? 1 : 0;
    m_depth -= token == QXmlStreamReader::EndElement ? 1 : 0;
    // The format allows no DTD, whose entities could grow without end.
    if (constexpr int deepest = 64; m_xml.hasError() || token == QXmlStreamReader::DTD || m_depth > deepest)
        throw m_package.damaged(m_xml.hasError() ? m_xml.errorString() : m_xml.tokenString());
    if (m_read - m_reported > 1 << 18) {
        m_reported = m_read;
        m_package.m_progress.report(
            {Message::tr("Reading %1").arg(m_package.m_name), m_read, std::max(m_size, m_read)});
    }
    return token;
}

bool XlsxPart::find(QStringView name)
{
    while (advance() != QXmlStreamReader::EndDocument) {
        if (m_xml.isStartElement() && is(name))
            return true;
    }
    return false;
}

bool XlsxPart::nextChild(int depth)
{
    while (m_depth >= depth && advance() != QXmlStreamReader::EndDocument) {
        if (m_xml.isStartElement() && m_depth == depth + 1)
            return true;
    }
    return false;
}

QString XlsxPart::attribute(QStringView name) const
{
    for (const QXmlStreamAttribute& each : m_xml.attributes()) {
        if (each.name() == name)
            return each.value().toString();
    }
    return {};
}

QString XlsxPart::text()
{
    QString all;
    const int depth = m_depth;
    while (m_depth >= depth && advance() != QXmlStreamReader::EndDocument) {
        if (m_xml.isCharacters())
            all += m_xml.text();
        if (std::cmp_greater(all.size(), mostBytesInRow))
            throw m_package.tooLarge();
    }
    return all;
}

} // namespace truestep
