#pragma once

#include "preflight/finding.h"

#include <QCoreApplication>
#include <QWidget>

namespace truestep {

/// What preflight found: each with its rows a click away, and its fix if it has one.
class FindingsList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(FindingsList)

public:
    FindingsList(std::function<void(const Fix&)> apply, std::function<void(std::int64_t example)> showExample);

    void setFindings(const std::vector<Finding>& findings);

private:
    QWidget* makeEntry(const Finding& finding);

    std::function<void(const Fix&)> m_apply;
    std::function<void(std::int64_t)> m_showExample;
    std::string m_shown;
};

/// Its object name is "fix_" and the setting's key.
QWidget* makeFixButton(const Fix& fix, const std::function<void(const Fix&)>& apply);

} // namespace truestep
