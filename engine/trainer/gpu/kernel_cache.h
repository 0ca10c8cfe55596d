#pragma once

#include <functional>
#include <string>

namespace truestep {

/// Compiled kernels and the verdicts on them, in the user's cache folder. An entry belongs to this very build of the
/// worker and of LibTorch. Where the folder cannot be written, nothing is remembered and all else works.
class KernelCacheEntry {
public:
    /// `key` is all else that the content depends on.
    explicit KernelCacheEntry(const std::string& key);

    /// Of several processes that miss it, one makes it while the others wait.
    std::string obtain(const std::function<std::string()>& make) const;
    void replace(const std::string& content) const;

private:
    std::string m_path;
};

} // namespace truestep
