#pragma once

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QMessageBox;
class QPlainTextEdit;
class QTableView;

// A "role" picks a widget's look in resources/window.qss.
namespace truestep {

/// Always plain text, since much of what labels show is the user's.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
/// Wraps, and can be selected and copied.
QLabel* makeParagraph(const QString& text = {}, const char* role = "");
/// Read-only.
QPlainTextEdit* makeTextView(const char* objectName, const QString& accessibleName);
/// Qt would guess that a tooltip is HTML.
QString plainToolTip(const QString& text);
/// Shows a line at the foot of the widget's window for a while. An empty one takes it away.
void showToast(QWidget* widget, const QString& text);
/// Read-only rows without a grid.
void styleAsList(QTableView* table);
QPushButton* makeButton(const QString& text, const char* objectName, const char* role = "");
QFrame* makeCard(QLayout* content, const char* role = "card");
/// For a button or a menu, which would take "&" as a shortcut and a tab as a column. Cut to `length`.
QString withoutMnemonics(const QString& text, qsizetype length);
/// Plain text and a Cancel button. Add others, and `open` it; it deletes itself.
QMessageBox* makeQuestion(QWidget* parent, const QString& title, const QString& text);
/// Hides the label while it has nothing to say.
void setOptionalText(QLabel* label, const QString& text);

/// Stands for stretch in `row` and `column`.
struct Stretch {};

struct LayoutItem {
    LayoutItem(QWidget* child, int weight = 0) : widget(child), stretch(weight) {}
    LayoutItem(QLayout* child, int weight = 0) : layout(child), stretch(weight) {}
    LayoutItem(Stretch) : stretch(1) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing = 8);
QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing = 8);
QWidget* widgetOf(QLayout* content);

/// For a screen with nothing on it yet.
QWidget* makeEmptyState(const QString& title, const QString& advice, std::initializer_list<LayoutItem> actions);

/// Asks for a file or a folder without blocking, and calls `chosen` unless it is cancelled.
struct FileQuestion {
    enum class Kind : std::uint8_t { Open, Save, Folder };

    Kind kind;
    QString title;
    /// Such as "YAML (*.yaml *.yml)". A name to save gets the first pattern's extension if it has none.
    QStringList filters{};
    QString initial{};

    void ask(QWidget* parent, const std::function<void(const QString&)>& chosen) const;
};

/// For a dialog that opens a data file.
QStringList dataFileFilters();

} // namespace truestep
