#include "gui/common/widgets.h"

#include "text/data_files.h"

#include <QFileDialog>
#include <QHeaderView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTableView>
#include <QTimer>

namespace truestep {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing)
{
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins({});
    box->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (item.widget)
            box->addWidget(item.widget, item.stretch);
        else if (item.layout)
            box->addLayout(item.layout, item.stretch);
        else
            box->addStretch(item.stretch);
    }
    return box;
}

} // namespace

QLabel* makeLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // A long path must not widen the window.
    return label;
}

QPlainTextEdit* makeTextView(const char* objectName, const QString& accessibleName)
{
    auto* view = new QPlainTextEdit;
    view->setObjectName(objectName);
    view->setAccessibleName(accessibleName);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    return view;
}

QString plainToolTip(const QString& text)
{
    return "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

void showToast(QWidget* widget, const QString& text)
{
    QWidget* window = widget->window();
    delete window->findChild<QLabel*>("toast", Qt::FindDirectChildrenOnly);
    if (text.isEmpty())
        return;
    QLabel* toast = makeLabel(text, "toast");
    toast->setObjectName("toast");
    toast->setParent(window);
    toast->setAttribute(Qt::WA_TransparentForMouseEvents);
    toast->ensurePolished();
    const int width = std::min(toast->sizeHint().width() + 2, window->width() * 2 / 3);
    toast->setWordWrap(true);
    toast->resize(width, toast->heightForWidth(width));
    toast->move((window->width() - width) / 2, window->height() - toast->height() - 24);
    toast->show();
    QTimer::singleShot(8000, toast, &QObject::deleteLater);
}

void styleAsList(QTableView* table)
{
    table->setProperty("role", "list");
    table->setEditTriggers(QTableView::NoEditTriggers);
    table->setSelectionBehavior(QTableView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() * 2);
    table->horizontalHeader()->setHighlightSections(false);
}

QPushButton* makeButton(const QString& text, const char* objectName, const char* role)
{
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    button->setProperty("role", role);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QFrame* makeCard(QLayout* content, const char* role)
{
    auto* card = new QFrame;
    card->setProperty("role", role);
    content->setContentsMargins(14, 10, 14, 10);
    card->setLayout(content);
    return card;
}

QString withoutMnemonics(const QString& text, qsizetype length)
{
    return (text.size() > length ? text.left(length - 1) + "…" : text).simplified().replace('&', "&&");
}

QMessageBox* makeQuestion(QWidget* parent, const QString& title, const QString& text)
{
    auto* question = new QMessageBox(QMessageBox::NoIcon, title, {}, QMessageBox::Cancel, parent->window());
    question->setTextFormat(Qt::PlainText);
    question->setText(text);
    question->setDefaultButton(QMessageBox::Cancel);
    question->setAttribute(Qt::WA_DeleteOnClose);
    return question;
}

void setOptionalText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QBoxLayout* row(std::initializer_list<LayoutItem> items, int spacing)
{
    return boxOf(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<LayoutItem> items, int spacing)
{
    return boxOf(QBoxLayout::TopToBottom, items, spacing);
}

QWidget* widgetOf(QLayout* content)
{
    auto* widget = new QWidget;
    widget->setLayout(content);
    return widget;
}

QWidget* makeEmptyState(const QString& title, const QString& advice, std::initializer_list<LayoutItem> actions)
{
    const auto centred = [](QWidget* widget) { return row({Stretch(), widget, Stretch()}); };
    return widgetOf(column({Stretch(), centred(makeLabel(title, "title")), centred(makeLabel(advice, "muted")),
                            centred(widgetOf(row(actions))), Stretch()},
                           14));
}

QStringList dataFileFilters()
{
    QStringList patterns;
    for (const std::string& pattern : dataFilePatterns())
        patterns << QString::fromStdString(pattern);
    return {QCoreApplication::translate("truestep::SettingField", "Data (%1)").arg(patterns.join(' ')),
            QCoreApplication::translate("truestep::SettingField", "All files (*)")};
}

void FileQuestion::ask(QWidget* parent, const std::function<void(const QString&)>& chosen) const
{
    auto* dialog = new QFileDialog(parent, title, initial, filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(kind == Kind::Open     ? QFileDialog::ExistingFile
                        : kind == Kind::Folder ? QFileDialog::Directory
                                               : QFileDialog::AnyFile);
    if (kind == Kind::Save) {
        const auto followFilter = [dialog](const QString& filter) {
            dialog->setDefaultSuffix(QRegularExpression(R"(\*\.(\w+))").match(filter).captured(1));
        };
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        followFilter(filters.first());
        QObject::connect(dialog, &QFileDialog::filterSelected, followFilter);
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

} // namespace truestep
