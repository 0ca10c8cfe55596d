#pragma once

#include "jobs/background_job.h"
#include "preflight/examples.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QSpinBox;

namespace truestep {

class ExampleText;

/// "What the model sees": any example, token by token, with its targets highlighted.
class ExampleCard : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ExampleCard)

public:
    ExampleCard();

    /// Null for none.
    void setExamples(std::shared_ptr<const Examples> examples);
    void showExample(std::int64_t number);

protected:
    void changeEvent(QEvent* event) override;

private:
    void load();
    void display(const ExampleView& view);

    std::shared_ptr<const Examples> m_examples;
    BackgroundJob<ExampleView> m_loading;
    QSpinBox* m_number;
    QLabel* m_caption;
    ExampleText* m_tokens;
};

} // namespace truestep
