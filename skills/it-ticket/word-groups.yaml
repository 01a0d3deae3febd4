# Words that count as alike, so that what the router learns about one holds for the others. A group decides nothing by
# itself: the examples teach what it means. A group named `it.device` also belongs to the family `it`.
# A line may hold several words, with commas between them.
it.device:
  - laptop, notebook, computer, pc, desktop, workstation, mac, macbook, imac, thinkpad, chromebook, surface pro
  - tower, thin client, machine, terminal, tablet, ipad, iphone, android, smartphone, mobile, phone, handset
  - softphone, monitor, screen, display, keyboard, mouse, trackpad, touchpad, dock, docking station, headset
  - headphones, earbuds, webcam, camera, microphone, mic, speaker, projector, smartboard, printer, copier
  - photocopier, scanner, plotter, toner, cartridge, charger, adapter, adaptor, cable, dongle, hdmi, usb, ssd
  - hard drive, disk, ram, memory, gpu, cpu, motherboard, battery, stylus, kiosk, card reader, kvm, hardware
  - equipment, device, kit, peripheral, loaner, dell, lenovo, hp, asus, acer, zebra, epson, canon, ricoh, xerox
  - brother, kyocera, logitech, jabra, polycom, cisco, nvidia, 电脑, 笔记本, 笔电, 台式机, 台式, 主机, 一体机, 工作站
  - 工控机, 瘦客户机, 终端, 平板, 手机, 座机, 话机, 显示器, 显示屏, 屏幕, 荧幕, 副屏, 大屏, 键盘, 鼠标, 滑鼠, 键鼠
  - 触控板, 扩展坞, 拓展坞, 耳机, 耳麦, 摄像头, 麦克风, 音箱, 投影, 投影仪, 打印机, 印表机, 复印机, 扫描仪, 扫码枪
  - 绘图仪, 高拍仪, 硒鼓, 墨盒, 碳粉, 充电器, 适配器, 转接头, 数据线, u盘, 硬盘, 固态, 内存, 显卡, 主板, 电池, 读卡器
  - 考勤机, 收银机, 自助机, 硬件, 设备, 外设, 机器, 机子, 备用机, pda
it.system:
  - outlook, teams, slack, zoom, webex, skype, excel, powerpoint, onenote, onedrive, sharepoint, office 365, o365
  - m365, microsoft, visio, power bi, powerbi, tableau, jira, confluence, trello, asana, notion, miro, figma
  - photoshop, illustrator, indesign, acrobat, adobe, autocad, solidworks, revit, cad, matlab, spss, stata, sap
  - oracle, salesforce, workday, servicenow, netsuite, concur, hubspot, zendesk, docusign, dropbox, gmail
  - google drive, google docs, google sheets, google calendar, chrome, firefox, safari, browser, windows, macos
  - linux, ubuntu, debian, fedora, centos, ios, github, gitlab, bitbucket, git, jenkins, docker, kubernetes, aws
  - azure, gcp, snowflake, databricks, grafana, splunk, datadog, vscode, intellij, visual studio, citrix, vmware, vdi
  - okta, duo, intune, jamf, bitlocker, antivirus, defender, exchange, active directory, ldap, sso, intranet, portal
  - erp, crm, mes, wms, plm, ehr, emr, moodle, blackboard, canvas, email, e mail, mail, mailbox, inbox, calendar, app
  - application, software, program, website, webapp, web app, database, db, sql, mysql, postgres, server, vm, system
  - platform, repo, repository, dashboard, shared drive, network drive, drive, folder, file share, plugin, add in
  - extension, client, chatgpt, copilot, thunderbird, libreoffice, facebook, twitter, youtube, wordpress, 邮箱, 邮件
  - 电邮, 企业微信, 企微, 钉钉, 飞书, 腾讯会议, oa, wps, 金蝶, 用友, 禅道, 网盘, 云盘, 共享盘, 公共盘, 共享文件夹
  - 文件夹, 目录, 堡垒机, 跳板机, 数据库, 服务器, 伺服器, 虚拟机, 云桌面, 系统, 软件, 软体, 程序, 应用, 客户端
  - 浏览器, 输入法, 杀毒, 插件, 平台, 后台, 门户, 官网, 网站, 网页, 代码库, 测试环境, 生产环境, 单点登录, 域账号
  - pacs, lis
it.network:
  - vpn, wifi, wi fi, wireless, internet, network, ethernet, lan, dns, dhcp, proxy, firewall, router, gateway
  - hotspot, bluetooth, ip, bandwidth, eduroam, access point, remote desktop, rdp, ssh, connection, 网络, 网路, 无线
  - 内网, 外网, 上网, 断网, 没网, 网线, 网口, 网速, 交换机, 路由器, 防火墙, 代理, 热点, 蓝牙, 专线, 远程桌面, 端口
  - 域名, 联网
it.computing:
  - install, uninstall, reinstall, download, configure, config, setting, settings, driver, firmware, boot, reboot
  - restart, shutdown, sync, backup, cache, cookie, cookies, spam, phishing, malware, ransomware, encrypt, encryption
  - zip, pdf, spreadsheet, macro, pivot, font, shortcut, taskbar, toolbar, icon, cursor, tab, bookmark, signature
  - print, printing, scan, partition, bios, kernel, command line, certificate, url, export, import, file, files
  - login, log in, logon, sign in, signin, click, resolution, upgrade, patch, storage, quota, out of office, 安装
  - 卸载, 重装, 下载, 配置, 设置, 驱动, 固件, 开机, 关机, 重启, 同步, 备份, 缓存, 钓鱼, 病毒, 加密, 解压, 压缩包
  - 表格, 文档, 字体, 快捷键, 任务栏, 图标, 桌面, 光标, 书签, 签名, 打印, 扫描, 分区, 证书, 网址, 导出, 导入, 文件
  - 登录, 登陆, 登入, 分辨率, 补丁, 投屏, 录屏, c盘, d盘
it.credential:
  - password, passwords, pass word, pw, pwd, passwd, passcode, passphrase, credentials, mfa, 2fa, otp, totp
  - authenticator, two factor, second factor, yubikey, token, verification code, okta verify, 密码, 口令, 动态码
  - 验证码, 验证器, 令牌, 二次验证, 双因素, 两步验证, 多因素, 密保
lockout:
  - forgot, forgotten, forget, cant remember, dont remember, locked, lockout, unlock, reset, expired, 忘了, 忘记
  - 想不起, 不记得, 记不得, 记不起, 锁定, 被锁, 锁了, 锁住, 解锁, 重置, 重设, 找回, 过期, 冻结, 解绑, 重绑
entitlement:
  - access, permission, permissions, rights, privileges, licence, license, admin rights, sudo, role, membership
  - grant, provision, whitelist, allowlist, read only, add me, 权限, 授权, 许可, 开通, 角色, 白名单, 只读, 加我, 拉我
  - 开个号, 开账号
fault:
  - broken, broke, dead, died, crash, crashes, freeze, freezes, frozen, hang, hangs, stuck, fail, fails, failure
  - error, errors, glitch, bug, faulty, flicker, flickering, slow, lag, laggy, unresponsive, offline, blank, jam
  - jammed, cracked, corrupt, corrupted, missing, disappeared, vanished, dropping, drops, disconnect, timeout
  - timing out, not working, doesnt work, isnt working, stopped, wont, cant, cannot, unable, not able, playing up
  - acting up, bsod, blue screen, overheating, garbled, spinning, 坏了, 坏掉, 故障, 报错, 出错, 错误, 异常, 失败
  - 崩溃, 闪退, 死机, 当机, 蓝屏, 黑屏, 花屏, 白屏, 卡死, 卡顿, 卡住, 卡纸, 掉线, 失灵, 没反应, 无响应, 打不开
  - 连不上, 登不上, 进不去, 上不了, 用不了, 开不了, 发不出, 收不到, 不出来, 无法, 不能, 不亮, 不通, 乱码, 转圈
  - 没声音, 丢失, 不见了
outage:
  - down, outage, outages, downtime, maintenance, degraded, disruption, everyone, anyone else, just me, just us
  - company wide, known issue, known issues, widespread, back up, 挂了, 崩了, 宕机, 瘫, 停机, 停服, 维护, 大面积
  - 大家都, 别人, 其他人, 就我, 只有我, 普遍, 已知
it.ticket:
  - ticket, tickets, tix, tkt, case, cases, incident, incidents, request, requests, job, issue, issues, 工单, 单子
  - 这单, 那单, 张单, 个单, 的单, 本单, 该单, 此单, 原单, 报修单, 故障单, 申请单, 案件
closing:
  - close, resolve, solved, resolved, wrap up, wrap it up, complete, completed, done, finished, sign off, 关闭, 关单
  - 关掉, 关了, 结单, 结了, 结掉, 结案, 办结, 完结, 收尾, 已解决, 已完成, 销单
working:
  - fixed, sorted, works, working again, working now, all good, back to normal, cured, did the trick, 好了, 修好
  - 正常了, 能用了, 搞定, 恢复正常, 通了, 可以了, 行了, 解决了
cancelling:
  - cancel, cancelled, cancelling, withdraw, withdrawn, withdrawing, scrap, retract, void, rescind, delete
  - bin, kill, call off, 取消, 撤销, 撤回, 撤掉, 撤单, 撤了, 作废, 废掉, 删掉, 删了, 删除, 退掉
removing:
  - revoke, revoked, revoking, remove, removal, removing, deprovision, offboard, offboarding, leaver, unsubscribe, take away, take off
  - 收回, 回收, 移除, 去掉, 撤掉
needless:
  - no longer, by mistake, by accident, accidentally, duplicate, never mind, nevermind, nvm, not needed, dont need
  - wont need, changed my mind, 不需要了, 不用了, 不要了, 用不上, 误提, 误建, 提错, 报错了单, 重复, 手滑, 算了
reopening:
  - reopen, re open, reopened, reopening, revive, reactivate, unresolve, resurrect, 重开, 重新打开, 重新开, 重新激活
  - 重新受理, 返工, 返修, 打回, 退回
again:
  - again, still, is back, came back, returned, recurring, recurred, same, 又, 还是, 依旧, 仍然, 仍旧, 复发, 老毛病
  - 照样, 没修好, 没解决
chasing:
  - chase, chasing, nudge, remind, reminder, prod, poke, ping, hurry, expedite, speed up, push, follow up, asap
  - hustle, 催, 催单, 催办, 督促, 提醒, 快点, 抓紧, 尽快, 赶紧, 加快, 麻利, 戳
moving:
  - reassign, reassigned, reassigning, assign, assigned, transfer, hand over, handover, route, reroute, move
  - allocate, take over, 转给, 转派, 改派, 转交, 转到, 转单, 派给, 分给, 指派, 分配, 移交, 交给, 接手, 换人, 划给
  - 认领
level:
  - priority, urgency, severity, urgent, critical, p1, p2, p3, p4, sev1, sev2, high, higher, highest, low, lower
  - lowest, normal, medium, downgrade, deprioritise, prioritise, prioritize, 优先级, 优先, 级别, 等级, 紧急, 加急
  - 特急, 调高, 调低, 降级, 升到, 降到, 提级
noting:
  - note, notes, comment, comments, add, append, mention, write, jot, record, fyi, remark, 备注, 留言, 补充, 评论
  - 记一下, 写上, 加一句, 补一句, 记录, 注明, 添上
evidence:
  - attach, attached, attachment, upload, screenshot, screenshots, screengrab, photo, picture, pic, image, video
  - recording, logs, log file, dump, 附件, 附上, 上传, 传到, 传上, 截图, 截屏, 照片, 图片, 视频, 录像, 日志, 抓包
notices:
  - notified, notification, notifications, alert, alerts, alerted, paged, emailed, texted, sms, informed, 通知, 短信
  - 推送, 告警, 通知记录
telling:
  - tell, inform, notify, message, advise, reply, let know, drop a line, 告诉, 告知, 转告, 知会, 回复, 答复, 说一声
  - 发消息
requester:
  - requester, requestor, reporter, caller, user, customer, submitter, originator, end user, 用户, 提单人, 报修人
  - 申请人, 报障人, 发起人, 请求人, 报单人
assignee:
  - engineer, technician, tech, techs, assignee, owner, analyst, second line, l2, l3, 工程师, 师傅, 处理人, 负责人
  - 技术员, 经办人, 二线, 三线, 运维
human:
  - human, person, agent, representative, rep, operator, someone, somebody, real person, live chat, advisor, staff
  - 人工, 真人, 活人, 客服, 坐席, 专员, 值班
talking:
  - talk, speak, call, ring, chat, phone me, 通话, 打电话, 电话, 沟通, 当面, 聊
progress:
  - status, progress, news, update, updates, latest, stage, 状态, 进度, 进展, 哪一步, 咋样, 怎么样了, 消息
past:
  - history, timeline, audit, trail, so far, activity, changelog, 历史, 经过, 过程, 时间线, 流转, 来龙去脉, 轨迹
  - 变更
deadline:
  - sla, deadline, due, overdue, breach, breaches, breached, eta, target, time limit, clock, 期限, 时限, 截止, 超时
  - 逾期, 超期, 到期, 最迟, 最晚, 时效, 还剩
figures:
  - how many, count, total, totals, stats, statistics, figures, metrics, trend, trends, average, percentage
  - proportion, share, rate, breakdown, volume, kpi, 多少, 几张, 几单, 几次, 统计, 报表, 趋势, 走势, 平均, 占比, 比例
  - 百分, 总共, 一共, 汇总, 率
listing:
  - list, show, search, find, which, pull up, 列出, 列表, 清单, 哪些, 所有, 全部, 搜, 找找, 明细
guidance:
  - how do, how to, how can, how does, steps, guide, instructions, tutorial, manual, article, docs, policy, rule
  - rules, allowed, way to, 怎么, 如何, 怎样, 咋, 步骤, 教程, 指南, 手册, 方法, 教我, 规定, 政策, 制度, 知识库
elsewhere.money:
  - bank, banking, credit, credit card, debit, card, atm, cash, savings, checking, balance, loan, mortgage, interest
  - apr, refund, fee, fees, charge, charged, transaction, payment, pay, paid, bill, bills, billing, statement
  - currency, exchange rate, dollars, pounds, euros, money, funds, deposit, withdrawal, overdraft, cheque, tax, taxes
  - insurance, pension, 401k, invest, stock, stocks, shares, market, bitcoin, crypto, price, cost, spend, spent
  - spending, top up, rewards, paypal, mastercard, amex, rent, 银行, 银行卡, 信用卡, 储蓄, 存款, 取款, 余额, 转账
  - 汇款, 贷款, 房贷, 利率, 利息, 还款, 退款, 手续费, 扣款, 账单, 汇率, 理财, 基金, 股票, 股价, 股市, 大盘, 证券
  - 保险, 理赔, 个税, 多少钱, 价格, 话费, 水费, 电费, 房租, 彩票, 开奖, 花呗, 付款, 打款, 回款
elsewhere.personnel:
  - payroll, payslip, paycheck, payday, salary, wage, wages, bonus, overtime, annual leave, sick leave, sick
  - parental, maternity, vacation, holiday, holidays, pto, day off, days off, time off, hr, benefits, promotion
  - appraisal, probation, resign, resignation, expenses, expense, reimbursement, mileage, interview, resume, cv, 工资
  - 薪资, 薪水, 奖金, 年终奖, 加班费, 年假, 病假, 事假, 产假, 婚假, 请假, 调休, 假期, 社保, 医保, 公积金, 人事, 绩效
  - 转正, 晋升, 辞职, 报销, 发票, 补贴, 补助, 福利, 在职证明, 劳动合同, 面试, 简历, 补卡, 用印, 盖章
elsewhere.building:
  - toilet, toilets, restroom, sink, tap, faucet, pipe, leak, leaking, plumber, heating, heater, radiator, boiler
  - aircon, air conditioning, thermostat, lift, elevator, chair, furniture, carpet, bulb, lights, lamp, door, roof
  - kitchen, fridge, microwave, oven, kettle, dishwasher, washing machine, vacuum, coffee, vending, canteen
  - cafeteria, parking, locker, uniform, cleaner, cleaning, stationery, house, apartment, landlord, garden, lawn
  - garage, 厕所, 卫生间, 马桶, 水龙头, 水管, 漏水, 下水道, 空调, 暖气, 电梯, 椅子, 桌子, 家具, 灯管, 灯泡, 窗户
  - 门锁, 冰箱, 微波炉, 洗衣机, 热水器, 饮水机, 咖啡机, 油烟机, 食堂, 停车, 车位, 班车, 工服, 保洁, 物业, 宿舍, 文具
  - 房东, 装修, 房子, 小区
elsewhere.travel:
  - flight, flights, airline, airlines, airport, plane, train, trains, rail, bus, subway, metro, taxi, cab, uber
  - lyft, ride, hotel, reservation, booking, luggage, baggage, passport, visa, traffic, directions, commute, car
  - cars, tire, tires, tyre, tyres, oil, engine, gas, fuel, petrol, mpg, truck, bike, cruise, tourist, 机票, 航班
  - 飞机, 机场, 火车, 火车票, 高铁, 动车, 车票, 汽车, 公交, 地铁, 打车, 出租车, 酒店, 宾馆, 民宿, 行李, 护照, 签证
  - 导航, 路线, 怎么走, 堵车, 路况, 旅游, 景点, 门票, 改签, 违章, 驾照, 轮胎, 加油, 电动车
elsewhere.shopping:
  - parcel, package, delivery, deliver, delivers, shipped, shipping, shipment, amazon, ebay, walmart, store, shop
  - shopping, grocery, groceries, shoes, jacket, clothes, dress, gift, coupon, discount, subscription, restaurant
  - restaurants, takeaway, takeout, food, meal, dinner, lunch, breakfast, pizza, burger, chicken, beef, pasta, rice
  - cake, bread, eggs, milk, wine, beer, recipe, cook, bake, ingredients, calories, 快递, 包裹, 物流, 外卖, 淘宝
  - 京东, 拼多多, 美团, 退货, 发货, 卖家, 超市, 衣服, 鞋, 礼物, 优惠, 餐厅, 饭店, 午饭, 晚饭, 早餐, 奶茶, 火锅, 好吃
  - 做法, 菜谱, 红烧, 清蒸, 炒, 炖, 煮, 汤, 肉, 鱼, 鸡, 蛋糕
elsewhere.leisure:
  - weather, rain, snow, forecast, temperature, movie, movies, film, cinema, tv, television, show times, netflix
  - spotify, song, songs, music, album, playlist, podcast, radio, audiobook, play, game, games, football, soccer
  - basketball, tennis, cricket, golf, concert, theatre, joke, poem, novel, story, alarm, timer, birthday, wedding
  - gym, workout, yoga, dog, dogs, cat, cats, pet, pets, plant, plants, kids, baby, president, election, politics
  - war, planet, animal, animals, country, city, translate, horoscope, 天气, 下雨, 气温, 温度, 电影, 电视, 电视剧
  - 卫视, 频道, 节目, 综艺, 电台, 广播, 歌, 音乐, 播放, 游戏, 比赛, 足球, 篮球, 演唱会, 笑话, 诗, 小说, 故事, 新闻
  - 闹钟, 生日, 婚礼, 健身, 减肥, 狗, 猫, 宠物, 孩子, 宝宝, 翻译, 星座, 明星, 成语
elsewhere.health:
  - doctor, dentist, prescription, medicine, medication, dose, dosage, symptoms, pain, headache, fever, flu, cough
  - rash, vaccine, vaccines, blood, diet, pregnant, surgery, allergy, lawyer, solicitor, court, divorce, 挂号, 看病
  - 吃药, 用药, 剂量, 症状, 感冒, 发烧, 咳嗽, 头疼, 血压, 血糖, 疫苗, 体检, 怀孕, 过敏, 治疗, 律师, 起诉, 离婚
