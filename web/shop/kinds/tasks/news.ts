// What any page may have to say, unlike the messages that come with the kind's own pages.
import { translatorOf } from "../../messages/translate.ts";

const en = {
  news: {
    viewTask: "View task",
    awarded: "“{task}” is yours if you accept it in time.",
    sentBack: "Your work on “{task}” was sent back.",
    released: "The dispatcher took back “{task}”. Please do no more work on it.",
    acceptSoon: "Accept your task soon, or it goes to someone else.",
    myTasks: "My tasks",
  },
};

const zh: typeof en = {
  news: {
    viewTask: "查看任务",
    awarded: "你获得了任务“{task}”，请按时确认接单。",
    sentBack: "任务“{task}”的提交被退回。",
    released: "任务“{task}”已被调度员收回，请勿继续执行。",
    acceptSoon: "请尽快确认接单，否则任务将交给其他人。",
    myTasks: "我的任务",
  },
};

export const tell = translatorOf({ en, "zh-CN": zh });
