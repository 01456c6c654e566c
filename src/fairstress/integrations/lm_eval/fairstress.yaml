task: fairstress
class: !function fairstress.integrations.lm_eval.task.FairStress
