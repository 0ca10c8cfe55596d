#include "tasks/objective.h"

#include <nlohmann/json.hpp>

namespace truestep {

ObjectiveInfo infoOf(Objective objective)
{
    switch (objective) {
    case Objective::Class:
        return {{"loss", "accuracy", "f1_macro", "f1_micro", "matthews"},
                "accuracy",
                "text-classification",
                "SEQ_CLS",
                "single_label_classification"};
    case Objective::Classes:
        return {{"loss", "accuracy", "f1_macro", "f1_micro"},
                "f1_micro",
                "text-classification",
                "SEQ_CLS",
                "multi_label_classification"};
    case Objective::Value:
        return {{"loss", "mse", "pearson", "spearman"}, "pearson", "text-classification", "SEQ_CLS", "regression"};
    case Objective::Tag:
        return {{"loss", "accuracy", "f1_macro", "f1_micro", "entity_f1"},
                "entity_f1",
                "token-classification",
                "TOKEN_CLS"};
    case Objective::MaskedToken: return {{"loss", "perplexity", "accuracy"}, "perplexity", "fill-mask"};
    case Objective::NextToken:
        return {{"loss", "perplexity", "accuracy"}, "perplexity", "text-generation", "CAUSAL_LM"};
    }
    throw std::logic_error("there is no such objective");
}

Json labelsAsJson(Objective objective, const std::vector<std::string>& classes, std::span<const double> labels)
{
    Json list = Json::array();
    for (size_t i = 0; i < labels.size(); ++i) {
        if (objective == Objective::Value)
            list.push_back(labels[i]);
        else if (predictsTokens(objective))
            list.push_back(static_cast<std::int64_t>(labels[i]));
        else if (objective != Objective::Classes)
            list.push_back(classes.at(static_cast<size_t>(labels[i])));
        else if (labels[i] > 0)
            list.push_back(classes.at(i));
    }
    return objective == Objective::Class || objective == Objective::Value ? list[0] : list;
}

} // namespace truestep
