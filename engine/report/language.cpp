#include "report/language.h"

#include "base/error.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <mutex>

namespace truestep {

const QList<std::pair<QString, QString>>& languages()
{
    static const QList<std::pair<QString, QString>> all{
        {"en", "English"}, {"de", "Deutsch"}, {"es", "Español"}, {"zh_CN", "简体中文"}};
    return all;
}

void useLanguage(const QString& code)
{
    const QLocale chosen = code.isEmpty() ? QLocale::system() : QLocale(code);
    // The C locale would print 3200 for 3,200.
    QLocale::setDefault(chosen.language() == QLocale::C ? QLocale(QLocale::English) : chosen);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [](const QLocale& locale, const char* name, const QString& folder) {
        if (auto* translator = new QTranslator(qApp); translator->load(locale, name, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    // English has a file too, for its plural forms. A translator that is installed later is asked first.
    install(QLocale(QLocale::English), "truestep", ":/i18n");
    install(chosen, "truestep", ":/i18n");
    install(chosen, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));

    static std::once_flag once;
    std::call_once(once, Message::setTranslator, [](const std::string& source) {
        return QCoreApplication::translate("Message", source.c_str()).toStdString();
    });
}

} // namespace truestep
