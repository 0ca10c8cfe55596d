#pragma once

#include "gui/common/live_result.h"
#include "preflight/inspection.h"
#include "preflight/suggestions.h"

namespace truestep {

/// Keeps what is known of a run up to date with its form. Reading the data also fills the token cache for the run.
class LivePreflight {
public:
    LivePreflight(Home home, const std::function<void()>& changed,
                  const std::function<void(const Activity&)>& progressed);

    /// Drops what these settings outdate, and asks anew. Gives the run as far as it is known; throws if it cannot be.
    Preparation follow(const RunSettings& settings, bool urgent);
    /// The user may have been away mending a file.
    void lookAgain();
    /// The first thing that stands in the run's way.
    std::optional<Error> problem() const;

    LiveResult<Devices> devices;
    LiveResult<ModelSpec> model;
    LiveResult<FilePreview> preview;
    /// Only while no model is named.
    LiveResult<ModelSuggestions> suggestions;
    LiveResult<Inspection> inspection;
    /// Only on request, since it fetches the weights and keeps the devices busy.
    LiveResult<Measured> measurement;

private:
    void followInputs(const RunSettings& settings, int pause);

    Home m_home;
};

} // namespace truestep
