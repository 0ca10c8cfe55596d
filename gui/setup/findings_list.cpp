#include "gui/setup/findings_list.h"

#include "gui/common/widgets.h"
#include "report/preflight_text.h"
#include "report/run_text.h"

#include <QMenu>
#include <nlohmann/json.hpp>

namespace truestep {

QWidget* makeFixButton(const Fix& fix, const std::function<void(const Fix&)>& apply)
{
    QPushButton* button = makeButton(withoutMnemonics(PreflightText::action(fix), 30), ("fix_" + fix.key).c_str());
    // Later, since applying it removes the button.
    QObject::connect(
        button, &QPushButton::clicked, button, [fix, apply] { apply(fix); }, Qt::QueuedConnection);
    return button;
}

FindingsList::FindingsList(std::function<void(const Fix&)> apply, std::function<void(std::int64_t)> showExample)
    : m_apply(std::move(apply)), m_showExample(std::move(showExample))
{
    setLayout(column({}, 8));
}

void FindingsList::setFindings(const std::vector<Finding>& findings)
{
    std::string shown;
    for (const Finding& finding : findings)
        shown += jsonText(findingJson(finding));
    if (std::exchange(m_shown, shown) == shown)
        return;
    while (const std::unique_ptr<QLayoutItem> item{layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const Finding& finding : findings)
        layout()->addWidget(makeEntry(finding));
}

QWidget* FindingsList::makeEntry(const Finding& finding)
{
    QLabel* message = makeParagraph(translated(finding.message));
    message->setObjectName(QString::fromStdString(finding.kind));
    QBoxLayout* actions = row({}, 4);
    if (finding.fix)
        actions->addWidget(makeFixButton(*finding.fix, m_apply));
    if (!finding.rows.empty()) {
        QPushButton* button = makeButton(tr("Rows"), ("rows_" + finding.kind).c_str());
        auto* menu = new QMenu(button);
        menu->setStyleSheet("menu-scrollable: 1");
        for (const RowPlace& place : finding.rows)
            menu->addAction(withoutMnemonics(QString::fromStdString(place.text()), 140), this,
                            [this, example = place.example] { m_showExample(example); });
        if (const std::int64_t more = finding.count - std::ssize(finding.rows); more > 0)
            menu->addAction(tr("and %1 more").arg(countText(more)))->setEnabled(false);
        button->setMenu(menu);
        actions->addWidget(button);
    }
    actions->addStretch();
    QWidget* entry = makeCard(column({message, actions}, 4), "finding");
    entry->layout()->setContentsMargins(10, 2, 0, 2);
    return entry;
}

} // namespace truestep
