#pragma once

#include "preflight/inspection.h"

#include <QCoreApplication>
#include <QStandardItemModel>
#include <QWidget>

class QLabel;
class QStackedLayout;
class QTableView;

namespace truestep {

class ExampleCard;
class LengthHistogram;

/// The training file's first rows and what each column is used for; lengths, classes and single examples.
class DataView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DataView)

public:
    /// `assign` gives a column to a setting.
    DataView(std::function<void(const Fix&)> assign, const std::function<void()>& browse);

    /// Either may be null.
    void display(const RunSettings& settings, const std::shared_ptr<const FilePreview>& preview,
                 const std::shared_ptr<const Inspection>& inspection);
    void showExample(std::int64_t number);

private:
    void fillRows();
    void fillSurvey();
    void labelColumns();
    void offerRoles(int section);

    std::function<void(const Fix&)> m_assign;
    RunSettings m_settings;
    std::shared_ptr<const FilePreview> m_preview;
    std::shared_ptr<const Inspection> m_inspection;
    QStandardItemModel m_rows;
    QStandardItemModel m_classes;

    QStackedLayout* m_states;
    QLabel* m_source;
    QTableView* m_rowTable;
    QTableView* m_classTable;
    QLabel* m_lengths;
    LengthHistogram* m_histogram;
    ExampleCard* m_example;
};

} // namespace truestep
