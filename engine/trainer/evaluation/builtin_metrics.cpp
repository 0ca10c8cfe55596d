#include "tasks/metric_catalog.h"
#include "tasks/scores.h"
#include "trainer/evaluation/metric.h"

#include <ATen/ops/stack.h>

namespace truestep {

namespace {

/// The mean over all targets of one number each.
class Mean : public Metric {
public:
    using Reduce = Tensor (*)(const Outputs&);

    explicit Mean(Reduce perTarget, bool exponential = false) : m_reduce(perTarget), m_exponential(exponential) {}

    Tensor reduce(const Outputs& outputs) const override { return m_reduce(outputs); }

    void add(const Tensor& reduced) override
    {
        const auto rows = reduced.accessor<double, 2>();
        for (std::int64_t row = 0; row < rows.size(0); ++row, ++m_count)
            m_sum += rows[row][0];
    }

    double value() const override { return m_exponential ? std::exp(m_sum / m_count) : m_sum / m_count; }

private:
    Reduce m_reduce;
    bool m_exponential;
    double m_sum = 0;
    double m_count = 0;
};

/// Keeps each prediction beside its label.
class OfPairs : public Metric {
public:
    Tensor reduce(const Outputs& outputs) const final
    {
        return at::stack({outputs.predictions, outputs.labels}, -1).flatten(1);
    }

    void add(const Tensor& reduced) override
    {
        const auto rows = reduced.accessor<double, 2>();
        for (std::int64_t row = 0; row < rows.size(0); ++row) {
            for (std::int64_t column = 0; column < rows.size(1); column += 2)
                addPair(rows[row][column], rows[row][column + 1], column / 2);
        }
    }

protected:
    /// `column` is the class, where an example can have several.
    virtual void addPair(double prediction, double label, std::int64_t column) = 0;
};

class OfClassCounts : public OfPairs {
public:
    OfClassCounts(size_t classes, bool several) : m_classes(classes), m_several(several) {}

protected:
    const std::vector<ClassTally>& classes() const { return m_classes; }
    bool several() const { return m_several; }
    const ClassTally& total() const { return m_total; }

private:
    void addPair(double prediction, double label, std::int64_t column) override
    {
        const auto count = [&](double ClassTally::*field, double which) {
            const double amount = m_several ? which : 1;
            m_classes[m_several ? column : static_cast<std::int64_t>(which)].*field += amount;
            m_total.*field += amount;
        };
        count(&ClassTally::predicted, prediction);
        count(&ClassTally::labelled, label);
        if (prediction == label)
            count(&ClassTally::both, label);
    }

    std::vector<ClassTally> m_classes;
    bool m_several;
    ClassTally m_total;
};

struct MicroF1 : OfClassCounts {
    using OfClassCounts::OfClassCounts;

    double value() const override { return total().f1(); }
};

struct MacroF1 : OfClassCounts {
    using OfClassCounts::OfClassCounts;

    double value() const override { return macroF1(classes(), several()); }
};

struct Matthews : OfClassCounts {
    using OfClassCounts::OfClassCounts;

    double value() const override
    {
        const double examples = total().labelled;
        double covariance = total().both * examples;
        double predictedSpread = examples * examples;
        double labelledSpread = predictedSpread;
        for (const ClassTally& each : classes()) {
            covariance -= each.predicted * each.labelled;
            predictedSpread -= each.predicted * each.predicted;
            labelledSpread -= each.labelled * each.labelled;
        }
        return predictedSpread * labelledSpread > 0 ? covariance / std::sqrt(predictedSpread * labelledSpread) : 0;
    }
};

/// An entity is right if its type and both its ends are.
class EntityF1 : public OfPairs {
public:
    explicit EntityF1(const std::vector<std::string>& tags) : m_tags(tags) {}

    void endRow() override
    {
        const auto predicted = entitiesIn(std::exchange(m_predictions, {}));
        const auto labelled = entitiesIn(std::exchange(m_labels, {}));
        m_counts.predicted += static_cast<double>(predicted.size());
        m_counts.labelled += static_cast<double>(labelled.size());
        for (const Entity& entity : predicted)
            m_counts.both += labelled.contains(entity) ? 1 : 0;
    }

    double value() const override { return m_counts.f1(); }

private:
    using Tags = std::vector<std::string_view>;

    void addPair(double prediction, double label, std::int64_t /*column*/) override
    {
        m_predictions.emplace_back(m_tags[static_cast<size_t>(prediction)]);
        m_labels.emplace_back(m_tags[static_cast<size_t>(label)]);
    }

    const std::vector<std::string>& m_tags;
    Tags m_predictions;
    Tags m_labels;
    ClassTally m_counts;
};

class Correlation : public OfPairs {
public:
    explicit Correlation(bool ofRanks) : m_ofRanks(ofRanks) {}

    double value() const override { return pearsonCorrelation(compared(m_predictions), compared(m_labels)); }

private:
    using Values = std::vector<double>;

    void addPair(double prediction, double label, std::int64_t /*column*/) override
    {
        m_predictions.push_back(prediction);
        m_labels.push_back(label);
    }

    Values compared(Values values) const
    {
        if (m_ofRanks && std::ranges::none_of(values, [](double value) { return std::isnan(value); })) {
            Values sorted = values;
            std::ranges::sort(sorted);
            // Equal values share the mean of their ranks.
            for (double& value : values) {
                const auto [first, last] = std::ranges::equal_range(sorted, value);
                value = static_cast<double>((first - sorted.begin()) + (last - sorted.begin())) / 2;
            }
        }
        return values;
    }

    bool m_ofRanks;
    Values m_predictions;
    Values m_labels;
};

Tensor lossOf(const Outputs& outputs)
{
    return outputs.losses;
}

/// With several classes, all must be right.
Tensor isRight(const Outputs& outputs)
{
    return outputs.predictions.eq(outputs.labels).unsqueeze(-1).flatten(1).all(1);
}

} // namespace

std::unique_ptr<Metric> makeMetric(const std::string& name, Objective objective,
                                   const std::vector<std::string>& classes)
{
    const bool several = objective == Objective::Classes;
    const std::map<std::string, std::function<std::unique_ptr<Metric>()>> makers{
        {"loss", [] { return std::make_unique<Mean>(lossOf); }},
        {"mse", [] { return std::make_unique<Mean>(lossOf); }},
        {"perplexity", [] { return std::make_unique<Mean>(lossOf, true); }},
        {"accuracy", [] { return std::make_unique<Mean>(isRight); }},
        {"f1_macro", [&] { return std::make_unique<MacroF1>(classes.size(), several); }},
        {"f1_micro", [&] { return std::make_unique<MicroF1>(classes.size(), several); }},
        {"matthews", [&] { return std::make_unique<Matthews>(classes.size(), several); }},
        {"entity_f1", [&] { return marksEntities(classes) ? std::make_unique<EntityF1>(classes) : nullptr; }},
        {"pearson", [] { return std::make_unique<Correlation>(false); }},
        {"spearman", [] { return std::make_unique<Correlation>(true); }}};
    return makers.at(name)();
}

} // namespace truestep
