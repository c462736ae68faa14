import type { BoardTypes } from "./types.ts";

interface SampleTask {
  readonly name: string;
  readonly description: string;
  readonly privateDetails: string;
  readonly price: number;
  readonly stock?: number;
  readonly tags?: readonly string[];
}

export interface SampleBoard {
  readonly title: string;
  readonly description: string;
  /** A file in demo-pictures/. */
  readonly picture: string;
  readonly rules: BoardTypes["rules"];
  readonly workSeconds: number;
  /** How many tasks are kept open. */
  readonly open: number;
  /** How long the nth of those stays, from 0. They differ, so that tasks come and go one by one. */
  secondsOpen(nth: number): number;
  readonly tasks: readonly SampleTask[];
}

export const sampleBoards: readonly SampleBoard[] = [
  {
    title: "Home repairs 上门维修",
    description:
      "Name your price. Bidding closes within a minute.\n报出你的价格，一分钟内即可揭晓。",
    picture: "repairs",
    rules: { mode: "bidding", biddingSeconds: 50, regrab: true },
    workSeconds: 4 * 3600,
    open: 3,
    secondsOpen: (nth) => 20 + 15 * nth,
    tasks: [
      {
        name: "Fix a dripping tap 修理水龙头",
        description: "Kitchen mixer tap. The part is on site.\n厨房混水龙头，配件已备好。",
        privateDetails: "Willow Court, block 3, flat 502\n柳岸苑 3 栋 502",
        price: 12_000,
      },
      {
        name: "Assemble a wardrobe 安装衣柜",
        description: "Three doors, flat-packed. Bring a drill.\n三门板式衣柜，请自带电钻。",
        privateDetails: "Maple Gardens, block 8, flat 1101\n枫林花园 8 栋 1101",
        price: 26_000,
      },
      {
        name: "Clean two air conditioners 清洗空调",
        description: "Both are wall units.\n两台壁挂机。",
        privateDetails: "Harbour View, block 1, flat 703\n海景公寓 1 栋 703",
        price: 18_000,
      },
      {
        name: "Change a door lock 更换门锁",
        description: "The new lock is with the concierge.\n新锁在物业前台。",
        privateDetails: "Willow Court, block 6, flat 201\n柳岸苑 6 栋 201",
        price: 15_000,
      },
    ],
  },
  {
    title: "Shop checks 门店巡检",
    description:
      "Level 1 and above can grab at once. Guests wait 20 seconds.\n1 级及以上可立即抢单，访客须等待 20 秒。",
    picture: "checks",
    rules: { mode: "priority", headStart: [{ minLevel: 1, seconds: 20 }], regrab: true },
    workSeconds: 2 * 3600,
    open: 4,
    secondsOpen: (nth) => 35 + 15 * nth,
    tasks: [
      {
        name: "Photograph a drinks shelf 拍摄饮料货架",
        description: "One picture, with the price labels readable.\n一张照片，价签须清晰可见。",
        privateDetails: "Station Road branch, aisle 4\n车站路店 4 号通道",
        price: 2500,
      },
      {
        name: "Check a window display 检查橱窗陈列",
        description: "Is this month's poster up, and lit?\n本月海报是否已张贴并亮灯？",
        privateDetails: "Riverside Mall, unit 112\n滨江广场 112 号铺",
        price: 3000,
      },
      {
        name: "Count the tea in stock 盘点茶叶库存",
        description: "About 40 lines. Two people are needed.\n约 40 个品项，需要两人。",
        privateDetails: "Old Town branch. Ask for the stock room.\n老城店，到店后前往库房。",
        price: 8000,
        stock: 2,
      },
      {
        name: "Time the lunch queue 记录午间排队时长",
        description: "From joining the queue to being served.\n从开始排队到取餐。",
        privateDetails: "Campus branch, ground floor\n大学城店一层",
        price: 3500,
      },
      {
        name: "Compare ten prices 采集十个价格",
        description: "Note the shelf prices of milk and eggs.\n记录牛奶和鸡蛋的货架价。",
        privateDetails: "Market Street branch, chilled aisle\n市场街店冷藏区",
        price: 2800,
      },
    ],
  },
  {
    title: "City deliveries 同城跑腿",
    description:
      "Grab a task, accept it and submit it. Then approve it in the console.\n抢单、接单、提交，然后到管理后台审核。",
    picture: "deliveries",
    rules: { mode: "first_come", coolDown: { drops: 3, withinSeconds: 600, seconds: 60 } },
    workSeconds: 45 * 60,
    open: 6,
    secondsOpen: (nth) => 300 + 120 * nth,
    tasks: [
      {
        name: "Move a fridge 搬运冰箱",
        description: "6 km, with a lift at both ends.\n6 公里，两端均有电梯。",
        privateDetails:
          "From Maple Gardens 2-604 to Harbour View 5-302\n枫林花园 2-604 至海景公寓 5-302",
        price: 16_000,
        tags: ["van 货车"],
      },
      {
        name: "Take a contract across town 送合同",
        description: "4.2 km. It must be signed for.\n4.2 公里，须当面签收。",
        privateDetails: "From Tower A, floor 18, to 9 Station Road\nA 座 18 层至车站路 9 号",
        price: 2600,
      },
      {
        name: "Deliver a birthday cake 送生日蛋糕",
        description: "2.8 km. Keep it level.\n2.8 公里，请保持平放。",
        privateDetails: "Pickup code 4417. To Willow Court 3-502\n取货码 4417，送至柳岸苑 3-502",
        price: 2200,
      },
      {
        name: "Collect three parcels 代取快递",
        description: "600 m, under 5 kg in all.\n600 米，共三件，不超过 5 公斤。",
        privateDetails: "East gate lockers, code 802316\n东门快递柜，取件码 802316",
        price: 900,
      },
      {
        name: "Bring a spare key 送备用钥匙",
        description: "3.5 km. Someone is locked out.\n3.5 公里，客户正在门外等候。",
        privateDetails:
          "From the Riverside Mall desk to Harbour View 1-703\n滨江广场服务台至海景公寓 1-703",
        price: 2400,
      },
      {
        name: "Deliver flowers 送鲜花",
        description: "1.9 km, one bouquet.\n1.9 公里，一束。",
        privateDetails: "From 21 Market Street to Tower B, reception\n市场街 21 号至 B 座前台",
        price: 1500,
      },
    ],
  },
];
