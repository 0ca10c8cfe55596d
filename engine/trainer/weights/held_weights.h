#pragma once

#include "trainer/weights/model_folder.h"

namespace truestep {

/// A folder's weights, kept open so that they can still be read after it is renamed, replaced or removed.
class HeldWeights {
public:
    HeldWeights(const fs::path& folder, const ModelSpec& spec);

    /// Both throw if a file has been overwritten in its place.
    StoredWeights weights() const;
    void requireUnchanged() const;

private:
    std::string stamp() const;

    fs::path m_folder;
    StoredWeights m_weights;
    std::vector<std::shared_ptr<std::FILE>> m_files;
    std::string m_stamp;
};

} // namespace truestep
