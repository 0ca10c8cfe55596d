#pragma once

#include "preflight/suggestions.h"
#include "preflight/survey.h"

#include <QCoreApplication>

namespace truestep {

/// The words for what preflight found, which the window and the command line share.
class PreflightText {
    Q_DECLARE_TR_FUNCTIONS(PreflightText)

public:
    static QString measured(const RunSettings& settings, const Measured& measured);
    static QString lengths(const Survey& survey);
    /// Where it is from, its size and its label.
    static QString caption(const ExampleView& view);
    /// What a button that applies it says.
    static QString action(const Fix& fix);
    static QString model(const ModelSpec& spec);
    /// Its size, its time, and what speaks for it.
    static QString suggestion(const SuggestedModel& model);
    /// The value as the form names it.
    static QString value(const Chosen& chosen);
};

Json findingJson(const Finding& finding);
Json surveyJson(const Survey& survey);
Json exampleJson(const ExampleView& view);

} // namespace truestep
