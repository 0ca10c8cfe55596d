#pragma once

#include "contract/class_balance.h"
#include "trainer/hooks.h"
#include "trainer/passes.h"
#include "trainer/weights/optimizer.h"

namespace truestep {

/// All that one rank needs to take a step, loaded on its device.
class TrainingRank {
protected:
    TrainingRank(const Job& job, const Group& group, const WorkerHooks& hooks)
        : m_job(job), m_group(group), m_hooks(hooks), m_data(job.openData()),
          m_plan(job.settings, m_data.train.size()), m_shaping{job.settings.labelSmoothingFactor,
                                                               classWeightsOf(job.settings, m_data.train)},
          m_model(job, m_data.train.cache->facts().labelNames, group.rank(), group.device(), m_shaping),
          m_sampler(job.settings, m_model.spec()), m_passes(m_model, group, job.settings.gradientCheckpointing),
          m_optimizer(job.settings, m_model.parameters(), m_model.ops(), group)
    {
    }

    const Job& m_job;
    const Group& m_group;
    const WorkerHooks& m_hooks;
    DataSplit m_data;
    Plan m_plan;
    LossShaping m_shaping;
    TaskModel m_model;
    Sampler m_sampler;
    Passes m_passes;
    Optimizer m_optimizer;
};

} // namespace truestep
