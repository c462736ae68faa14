// What this kind adds to the shared pages: imports, the log, webhooks and so on.
export const en = {
  operatorAction: {
    assignTask: "Assigned a task",
    withdrawTask: "Withdrew a task",
    approveOrder: "Approved work",
    rejectOrder: "Sent work back",
    releaseOrder: "Released a task from its holder",
    extendOrder: "Gave a worker more time",
    exportEarnings: "Exported earnings",
  },
  warning: {
    unlimited_drops:
      "There is no wait after repeated drops, so one worker can take each task in turn and read its private details.",
    unlimited_bids: "One worker can bid for any number of tasks a day.",
  },
  column: {
    privateDetails: "Private details",
    tags: "Tags",
    appearsAt: "Appears",
    grabUntil: "Last time to grab or bid",
    deadline: "Deadline",
    workMinutes: "Minutes to do it",
  },
  detail: {
    privateDetails: "Private details",
    tags: "Tags",
    appearsAt: "Appears",
    grabUntil: "Last time to grab or bid",
    deadline: "Deadline",
    workSeconds: "Seconds to do it",
    biddingEndsAt: "Bidding ends",
    seconds: "Seconds added",
  },
  event: {
    task: { stale: "Accepted work has gone long unsubmitted" },
  },
  permission: {
    "tasks:private": "See tasks' private details",
  },
  problem: {
    not_eligible: "This worker cannot take the task.",
  },
};

export const zh: typeof en = {
  operatorAction: {
    assignTask: "指派任务",
    withdrawTask: "撤回任务",
    approveOrder: "审核通过",
    rejectOrder: "退回提交",
    releaseOrder: "收回任务",
    extendOrder: "为接单人延期",
    exportEarnings: "导出收入明细",
  },
  warning: {
    unlimited_drops: "多次放弃任务后无需等待，一个人可以逐个抢单，查看所有私密说明。",
    unlimited_bids: "每人每天可报价的任务数没有上限。",
  },
  column: {
    privateDetails: "私密说明",
    tags: "标签",
    appearsAt: "上架时间",
    grabUntil: "抢单或报价截止",
    deadline: "完成期限",
    workMinutes: "完成时限（分钟）",
  },
  detail: {
    privateDetails: "私密说明",
    tags: "标签",
    appearsAt: "上架时间",
    grabUntil: "抢单或报价截止",
    deadline: "完成期限",
    workSeconds: "完成时限（秒）",
    biddingEndsAt: "竞价截止",
    seconds: "延长秒数",
  },
  event: {
    task: { stale: "任务接单后长时间未提交" },
  },
  permission: {
    "tasks:private": "查看任务的私密说明",
  },
  problem: {
    not_eligible: "此人不符合接单条件。",
  },
};
