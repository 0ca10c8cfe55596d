#pragma once

#include "runlog/run_log.h"

#include <QCoreApplication>

namespace truestep {

/// The sums behind a run, in words. `settings.devices` is resolved, and `facts` is all zeros until the data is read.
class Arithmetic {
    Q_DECLARE_TR_FUNCTIONS(Arithmetic)

public:
    Arithmetic(RunSettings settings, const RunFacts& facts) : m_settings(std::move(settings)), m_facts(facts) {}

    /// The step, the epoch and the evaluations: a sentence each.
    QStringList batches() const;
    /// The length of the run, and the examples.
    QStringList totals() const;

private:
    QString step() const;

    RunSettings m_settings;
    RunFacts m_facts;
};

} // namespace truestep
