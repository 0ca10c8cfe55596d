#pragma once

#include "base/files.h"
#include "base/progress.h"
#include "tasks/objective.h"
#include "tasks/scores.h"

#include <functional>
#include <map>

namespace truestep {

/// With 95% confidence. NaN where it is not defined.
struct Interval {
    double low = 0;
    double high = 0;
};

/// Numbers of rows, which may repeat.
using RowPicks = std::span<const std::uint32_t>;

/// Draws whole rows with replacement. The draws are the same every time.
Interval bootstrapInterval(size_t rows, const std::function<double(RowPicks)>& statistic,
                           const Progress& progress = {});

/// Visits the rows of a file such as `eval_predictions.jsonl`.
void readPredictions(const fs::path& file, const std::function<void(const Json&)>& visit, const Progress& progress);
/// The targets of such a row that were predicted rightly.
std::int64_t hitsIn(const Json& row, Objective objective);

/// The outcome of each row of an evaluation, from which its metrics follow for any choice of rows.
class ScoreSheet {
public:
    struct ClassScore {
        std::string name;
        ClassTally tally;
    };
    struct Confusion {
        std::string label;
        std::string prediction;
        std::int64_t count = 0;
    };
    /// What is left once the rows below a probability are set aside.
    struct Threshold {
        double probability = 0;
        double shareKept = 0;
        double accuracy = 0;
    };

    /// With `entities`, tags are scored by the entities that they mark. It blocks.
    ScoreSheet(const fs::path& predictions, Objective objective, bool entities, const Progress& progress);

    size_t size() const { return m_rows.size(); }
    /// By its name in `metricCatalog`. It knows the loss, accuracy, and each that can be a run's headline.
    double value(std::string_view metric, RowPicks picks) const;
    double value(std::string_view metric) const;
    Interval interval(std::string_view metric, const Progress& progress) const;
    /// Whether it has the same rows with the same labels.
    bool pairsWith(const ScoreSheet& other) const;

    /// Or entity types. The lowest F1 first.
    std::vector<ClassScore> classes() const;
    /// The commonest first.
    std::vector<Confusion> confusions() const;
    /// Only for a text's one class.
    std::vector<Threshold> thresholds() const;
    /// The score of always answering with the commonest class. NaN where a target has not exactly one class.
    double valueOfCommonest(std::string_view metric) const;

private:
    struct ScoredRow {
        size_t identity = 0;
        double targets = 0;
        double hits = 0;
        double loss = 0;
        /// For a number.
        double label = 0;
        double prediction = 0;
        /// Negative if it was not recorded.
        double probability = -1;
        /// Its marks are those from the end of the row before.
        size_t marksEnd = 0;
    };
    /// A class that a row was labelled with, or predicted to have, or both.
    struct Mark {
        std::int32_t id;
        bool labelled;
        bool predicted;
    };

    void addRow(const Json& row);
    void addClasses(const Json& labels, const Json& predictions);
    void addEntities(const Json& labels, const Json& predictions);
    void mark(std::string_view name, bool labelled, bool predicted);
    std::vector<ClassTally> tallies(RowPicks picks) const;

    Objective m_objective;
    bool m_entities;
    std::vector<ScoredRow> m_rows;
    std::vector<Mark> m_marks;
    std::map<std::string, std::int32_t, std::less<>> m_ids;
    std::map<std::pair<std::string, std::string>, std::int64_t> m_confusions;
};

} // namespace truestep
