#pragma once

#include <QList>
#include <QString>

namespace truestep {

/// Each language's code, and its name in that language.
const QList<std::pair<QString, QString>>& languages();

/// Call after the application object is made. An empty code follows the system. Widgets that exist keep their texts.
void useLanguage(const QString& code = {});

} // namespace truestep
