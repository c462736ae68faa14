export const en = {
  checklist: {
    lead: "Tests what a sale depends on, and moves no money. Restart the server after changing a setting.",
    summary: "Passed: {passed} · Failed: {failed} · Not set up: {unset} · Not tested: {untested}",
    runAgain: "Test again",
    seen: "Seen",
    settings: "Settings",
    to: { email: "Your email address", phone: "Your mobile number" },
    send: { email: "Send a test mail", phone: "Send a test SMS" },
    badEmail: "Enter an email address.",
    badPhone: "Enter a mobile number in {number}. RUSHGATE_PHONE_REGIONS lists the countries.",
  },
  setUpWarning: {
    smsBudget:
      "The daily SMS budget is used up, so no sign-in codes or notices go by SMS until {time}. To send more, raise RUSHGATE_SMS_DAILY_BUDGET and restart.",
    proxy:
      "Requests are being forwarded by {addresses}, which is not trusted, so all its visitors share one address and its limits. If it is your own proxy, add it to RUSHGATE_TRUST_PROXY and restart. Never add an address that you do not know.",
  },
  checkGroup: {
    reach: "Reaching the shop",
    server: "The server",
    shoppers: "Signing in and messages",
    payments: "Payment keys",
  },
  checkName: {
    address: "Public address",
    proxy: "Visitors' addresses",
    demo: "Demo mode",
    database: "Database",
    redis: "Redis",
    workers: "Workers",
    signIn: "Shoppers' sign-in",
    mail: "Mail",
    sms: "SMS",
  },
  checkStatus: {
    passed: "Passed",
    failed: "Failed",
    not_set_up: "Not set up",
    untested: "Not tested",
  },
  checkVerdict: {
    any: {
      unset: "It is off. Set it up if shoppers are to pay this way.",
      unreachable:
        "No usable answer came, so the keys are untested. Check that the server can reach the provider, and test again.",
      refused:
        "The provider refused the keys. Copy them again from its dashboard, and check their permissions and the server's clock.",
      unverified:
        "The provider's answer is not signed with the public key that is set. Use the provider's own key, not yours, and check the server's clock.",
      test_keys: "The keys work, but in test mode: no real money is taken. Set the live ones.",
      sent: "The test was accepted for delivery. Check that it arrives.",
    },
    address: {
      ok: "It uses HTTPS, and leads to this installation.",
      unset: "Set the address at which shoppers reach the shop. Links and payments need it.",
      unreachable:
        "The server could not reach it. Check its DNS record, certificate and proxy. Some networks cannot reach their own public address, so try it from outside too.",
      redirected: "It redirects, and payment notifications do not follow. Set the final address.",
      other_site:
        "Something answers there, but it is not this installation. Check the address, and that the proxy passes every path on.",
      not_https:
        "It leads here, but without HTTPS. Put a proxy with a certificate in front, and set its https address.",
    },
    proxy: {
      ok: "The proxy is believed. The address below should be your own; if it is another proxy's, list that one too.",
      not_forwarded:
        "Your request came with no X-Forwarded-For. Open this page through the public address. If you did, have the proxy send that header.",
      proxy_not_trusted:
        "The proxy is not believed, so all shoppers share one address and one rate limit. List its address, shown below.",
    },
    demo: {
      ok: "It is off.",
      demo_on:
        "Anyone can sign in as a guest and pay with play money. Start the server with “rushgate serve”.",
    },
    database: {
      ok: "It takes writes.",
      cannot_write:
        "A write failed. Check that it is running, is not read-only, and has disk space.",
    },
    redis: {
      ok: "It answers.",
      evicting: "It drops keys when it is full. Set its maxmemory-policy to noeviction.",
      unset: "One node needs none. Set it before you add a second.",
      unreachable:
        "It does not answer, or refuses scripts, as a full one does. So each node sells by itself, with its own limits. Check the address and the password: the log has the cause.",
    },
    workers: {
      ok: "A worker is running.",
      no_worker: "No worker is running. Start a node with the role worker or all.",
    },
    signIn: {
      ok: "Shoppers have a way to sign in.",
      unset:
        "The shop offers no way to sign in. Set one, unless your own application hands out tokens.",
    },
    mail: {
      ok: "The mail server accepted the connection and the sign-in. Send a test to check delivery.",
      unset: "It is off. Set it up for sign-in codes and notices by email.",
      unreachable:
        "The mail server could not be reached. Check its host and port: smtps is usual on 465, and smtp on 587.",
      refused:
        "The mail server refused the sign-in. Check the user and password, and percent-encode their special characters.",
      not_sent:
        "The mail server refused the message. Check the recipient, and that the account may send from your address.",
    },
    sms: {
      unset: "It is off. Set it up for sign-in codes and notices by phone.",
      needs_message:
        "Only a message can test it, and your provider may charge for it. With a template, it arrives as the code 000000.",
      not_sent:
        "The provider did not take the message. Check the account, the sender and the balance.",
    },
    wechat: {
      ok: "Your key and WeChat Pay's both work. Only a real payment tests the APIv3 key and the AppID.",
    },
    alipay: { ok: "Your key and Alipay's both work. Only a real payment tests the seller's PID." },
    stripe: { ok: "The live key works. Only a real payment tests the webhook's secret." },
  },
};

export const zh: typeof en = {
  checklist: {
    lead: "实际检测开售所依赖的各项配置，不会产生任何交易。修改配置后请重启服务。",
    summary: "通过 {passed} 项 · 未通过 {failed} 项 · 未配置 {unset} 项 · 未检测 {untested} 项",
    runAgain: "重新检测",
    seen: "检测到",
    settings: "相关配置",
    to: { email: "你的邮箱", phone: "你的手机号" },
    send: { email: "发送测试邮件", phone: "发送测试短信" },
    badEmail: "请输入邮箱地址。",
    badPhone: "请输入 {number} 的手机号。可用地区由 RUSHGATE_PHONE_REGIONS 决定。",
  },
  setUpWarning: {
    smsBudget:
      "每日短信额度已用完，{time} 之前不会发送短信验证码和通知。如需继续发送，请调高 RUSHGATE_SMS_DAILY_BUDGET 并重启。",
    proxy:
      "有请求经 {addresses} 转发，但它未受信任，其所有访客会被当作同一个 IP，共用限流额度。如果这是你自己的反向代理，请把它加入 RUSHGATE_TRUST_PROXY 并重启。切勿加入不认识的地址。",
  },
  checkGroup: {
    reach: "访问店铺",
    server: "服务器",
    shoppers: "登录与消息",
    payments: "支付密钥",
  },
  checkName: {
    address: "公网地址",
    proxy: "访客 IP",
    demo: "演示模式",
    database: "数据库",
    redis: "Redis",
    workers: "工作节点",
    signIn: "顾客登录",
    mail: "邮件",
    sms: "短信",
  },
  checkStatus: {
    passed: "通过",
    failed: "未通过",
    not_set_up: "未配置",
    untested: "未检测",
  },
  checkVerdict: {
    any: {
      unset: "未开启。如需使用这种支付方式，请先配置。",
      unreachable: "没有收到有效应答，密钥尚未得到验证。请确认服务器能访问该渠道后重新检测。",
      refused: "渠道拒绝了密钥。请从商户后台重新复制，并检查其权限和服务器时间。",
      unverified:
        "渠道应答的签名与所配公钥不符。请填写渠道的公钥而不是你自己的，并检查服务器时间。",
      test_keys: "密钥可用，但处于测试模式，不会真实收款。请换成正式密钥。",
      sent: "测试消息已被受理，请确认是否收到。",
    },
    address: {
      ok: "已启用 HTTPS，且指向本系统。",
      unset: "请设置顾客访问店铺的地址。链接和支付都需要它。",
      unreachable:
        "服务器无法访问该地址。请检查域名解析、证书和反向代理。有些网络无法访问自己的公网地址，请同时从外部试一试。",
      redirected: "该地址发生了跳转，而支付通知不会跟随跳转。请填写最终地址。",
      other_site: "该地址有应答，但不是本系统。请检查地址，并确认反向代理转发了所有路径。",
      not_https:
        "该地址指向本系统，但未启用 HTTPS。请在前面加上配有证书的反向代理，并填写 https 地址。",
    },
    proxy: {
      ok: "反向代理已受信任。下方应是你自己的 IP；如果是另一层代理的，请把它也加入列表。",
      not_forwarded:
        "你的请求没有带 X-Forwarded-For。请通过公网地址打开本页；如果已是如此，请让反向代理发送该请求头。",
      proxy_not_trusted:
        "反向代理未受信任，所有顾客会被当作同一个 IP，共用一份限流额度。请把下方地址加入列表。",
    },
    demo: {
      ok: "已关闭。",
      demo_on: "任何人都能以游客身份登录并模拟付款。请改用“rushgate serve”启动。",
    },
    database: {
      ok: "可以正常写入。",
      cannot_write: "写入失败。请确认数据库正在运行、不是只读，且磁盘未满。",
    },
    redis: {
      ok: "连接正常。",
      evicting: "内存占满时会淘汰数据。请把 maxmemory-policy 设为 noeviction。",
      unset: "单节点不需要。增加节点前请先配置。",
      unreachable:
        "无法连接，或它拒绝执行脚本（例如内存已满），各节点正在独立销售、独立限流。请检查地址和密码，原因见节点日志。",
    },
    workers: {
      ok: "已有工作节点在运行。",
      no_worker: "没有工作节点在运行。请以 worker 或 all 角色启动一个节点。",
    },
    signIn: {
      ok: "顾客有可用的登录方式。",
      unset: "店铺没有任何登录方式。除非由你自己的应用签发令牌，否则请至少配置一种。",
    },
    mail: {
      ok: "已连接并登录邮件服务器。可发送测试邮件确认能否送达。",
      unset: "未开启。配置后可通过邮件发送验证码和通知。",
      unreachable: "无法连接邮件服务器。请检查主机和端口：465 通常用 smtps，587 通常用 smtp。",
      refused: "邮件服务器拒绝登录。请检查用户名和密码（或授权码），其中的特殊字符需要百分号编码。",
      not_sent: "邮件服务器拒收了这封邮件。请检查收件地址，并确认该账号有权使用所配的发件地址。",
    },
    sms: {
      unset: "未开启。配置后可通过短信发送验证码和通知。",
      needs_message: "只有实际发送才能检测，服务商可能收费。使用模板时，收到的验证码为 000000。",
      not_sent: "服务商没有受理这条短信。请检查账号、签名和余额。",
    },
    wechat: { ok: "商户私钥和微信支付公钥均可用。APIv3 密钥和 AppID 需通过一笔真实支付来验证。" },
    alipay: { ok: "应用私钥和支付宝公钥均可用。收款账号 PID 需通过一笔真实支付来验证。" },
    stripe: { ok: "正式密钥可用。Webhook 签名密钥需通过一笔真实支付来验证。" },
  },
};
