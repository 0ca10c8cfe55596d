#pragma once

#include "preflight/examples.h"

#include <QCoreApplication>
#include <QPlainTextEdit>

namespace truestep {

/// One example, token by token.
class ExampleText : public QPlainTextEdit {
    Q_DECLARE_TR_FUNCTIONS(ExampleText)

public:
    ExampleText(const char* objectName, const QString& accessibleName);

    /// With its targets underlined, below the text as it was `written`, if that is given.
    void showTokens(const ExampleView& view, const std::string& written = {});
    /// Twice, with the entities that its tags mark: as they should be, and as `predicted`, a tag for each target.
    void showEntities(const ExampleView& view, const std::vector<std::string>& predicted);

private:
    void insertEntities(QTextCursor& cursor, const ExampleView& view, const std::vector<std::string>& tags) const;
};

} // namespace truestep
