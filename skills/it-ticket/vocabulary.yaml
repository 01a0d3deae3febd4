# How people say the values of this pack's slots. docs/slots.md explains the fields and the notation.

priority:
  values:
    low:
      label: { en: Low, zh: 低 }
      words:
        - low [priority [one]] | lowest | p4 | (priority|prio|pri|sev|severity) (4|four) | minor priority
        - "[放|改|调]低优[先级] | 优先级改低"
        - 最低[级|档|优先级] | 低[级别|级|档] | (4|四)级
    normal:
      label: { en: Normal, zh: 普通 }
      words:
        - (normal|medium) [priority [one]] | moderate | standard | regular | p3 | (priority|prio|pri|sev|severity) (3|three)
        - 普通 | 一般 | 正常(级别|优先级|级) | 中等 | 中优[先级] | 中级 | 常规 | (3|三)级
      signs:
        - (成|为|到|回|改|调)(中|正常)
    high:
      label: { en: High, zh: 高 }
      words:
        - high [priority [one]] | to hi | p2 | (priority|prio|pri|sev|severity) (2|two)
        - 高优[先级] | 高[级别] | 较高 | 二级
    urgent:
      label: { en: Urgent, zh: 紧急 }
      words:
        - urgent | critical | emergency | highest | (top|max|maximum|very high) (priority|prio|level) | p1 | p0
        - (priority|prio|pri|sev|severity) (1|one)
        - 紧急 | 特急 | 加急 | 最急 | 最高[级|优先级] | 最优先 | 急件 | 急单 | 标急 | (到|为|成)一级
  ignore:
    - business critical | high (time|street|cpu|memory|latency) | low (on|disk|battery|memory|toner) | too (low|high)
    - (back to|as) normal now and | working normal | normal (hours|working) | high level (view|overview)
    - 紧急(程度|度) | (提|调|升|拔|抬|加|改|增)高 | (降|调|放|压|改|减)低 | 太(高|低) | (这么|那么|更)(高|低) | 高(峰|管|层|拍|清|级工程师|兴|温|速)
    - (高|低)(一点|一些|一级|一档|点|些) | 低于 | 高于 | (提|升|降|调)[了](一|两|二|三)级

incident_priority:
  values:
    low:
      label: { en: Low, zh: 低 }
      words:
        - low (priority|prio|urgency) | p4 | priority [is|to|:] (4|low) | sev 4
        - 低优[先级] | 优先级[是|为|设为|定]低
      signs:
        - no (rush|hurry) | not urgent | nothing urgent | when* you (get|have) (a chance|time|a moment)
        - 不[着]急 | 不紧急 | 有空[的时候]再
    normal:
      label: { en: Normal, zh: 普通 }
      words:
        - (normal|medium|standard) (priority|prio) | p3 | priority [is|to|:] (3|normal|medium) | sev 3
        - (普通|一般|中等|中)优先级 | 优先级[是|为|设为|定](普通|一般|中)
    high:
      label: { en: High, zh: 高 }
      words:
        - high (priority|prio|urgency) | p2 | priority [is|to|:] (2|high) | sev 2 | (make|mark) (it|this) [as] high
        - 高优[先级] | 优先级[是|为|设为|定]高
    urgent:
      label: { en: Urgent, zh: 紧急 }
      words:
        - urgent | (top|highest|critical) (priority|prio) | p1 | p0 | priority [is|to|:] (1|critical) | sev 1
        - (critical|major) incident | (an|as) emergency
        - 紧急 | 特急 | 最高优先级 | 十万火急 | 加急
  ignore:
    - urgent (e mail|mail|message|call|document|file|report|order|meeting) | 紧急(程度|联系人|邮件|文件|会议|出口|按钮)

fault_type:
  otherwise: software
  values:
    hardware:
      label: { en: Hardware, zh: 硬件 }
      words:
        - hardware [fault|issue|problem] | 硬件
      signs:
        - printer | copier | photocopier | plotter | scanner | projector | monitor | keyboard | mouse | mice | trackpad
        - touchpad | touch screen | dock | docking station | charger | power (supply|adapter|brick|cable|button|cord)
        - battery | batteries | fan | hinge | headset | headphone | earphone | speaker | webcam | toner | cartridge
        - hard (drive|disk) | ssd | hdd | external (drive|disk|screen|display) | motherboard | usb [c] [port|stick] | hdmi
        - (card|badge|fingerprint|barcode) reader | (desk|conference) phone | handset | dial tone | ups | feeder | bios
        - (won't|doesn't|does not|will not|not|can't|cannot) (turn*|power*|switch*) (on|up) | no power | (won't|not) boot*
        - charging | (won't|doesn't|not|a) charge | overheat* | crack* | smash* | shatter* | spil* | swollen | bulging | snapped
        - jam | jammed | jamming | flicker* | streak* | smoke | smoking | burning | sparks | grinding | rattl* | dead pixel
        - (lines|spots|stripes) (on|down|across) | (black|green|pink|vertical|horizontal) (lines|spots|stripe) | bricked
        - (shut*|switch*|turn*|power*) (itself off|off by itself|down by itself) | dropped (my|the|it) | stolen | key ... stuck
        - (lost|left|misplaced) my [work|company] (laptop|phone|iphone|ipad|tablet|mobile) | second screen | no picture
        - 打印机 | 印表机 | 复印机 | 一体机 | 扫描仪 | 扫码枪 | 扫描枪 | 标签机 | 投影[仪|机] | 幕布 | 显示器 | 显示屏 | 萤幕 | 外屏 | 副屏
        - 键盘 | 鼠标 | 滑鼠 | 触(控|摸)(板|屏) | 扩展坞 | 拓展坞 | 充电[器] | 充不[进|上]电 | 电源 | 适配器 | 电池 | 风扇 | 转轴 | 硬盘 | 主板
        - 内存条 | 耳机 | 耳麦 | 音箱 | 音响 | 麦克风 | 全向麦 | 摄像头 | 硒鼓 | 墨盒 | 碳粉 | 卡纸 | 进纸 | 读卡器 | 考勤机 | 打卡机 | 门禁
        - 座机 | 话机 | u盘 | u盾 | 开不了机 | 开不(起|开)机 | (无法|不能)开机 | 不开机 | 点不亮 | 自动关机 | 花屏 | 闪屏 | 碎了 | 裂了 | 摔
        - 进水 | 洒 | 鼓包 | 异响 | 冒烟 | 火花 | 焦味 | 糊味 | 发烫 | 过热 | 接触不良 | 失灵 | 竖(线|条纹) | 掉电 | 被偷 | 被盗了
        - (电脑|笔记本|手机|平板)[弄]丢了
        - clicking (sound|noise) | (screen|display) (is|has gone|went|stays) [completely] (black|blank|dark|dead) | no bootable | raid | fax | tape (drive|library) | label* (maker|machine)
        - (shut*|switch*|turn*|power*) (down|off) (unexpectedly|randomly|suddenly|at random|on its own) | (very|too|really) (hot|warm) | buzz* | crackl* | whin* | bent
        - loose | fray* | damage* | burnt | scratched | water | liquid | fell | bezel | casing | chassis | psu | cpu fan | ram | graphics card | ink | drum
        - 没电 | 耗电 | 续航 | 断电 | 烧了 | 松动 | 外壳 | 按不动 | 电流声 | 滋滋 | 嗡嗡 | 亮点 | 坏点 | 偏色 | 条纹 | 漏粉 | 漏墨 | 显卡 | 开机键 | 光驱
        - space bar | stylus | white board | ribbon | (sound|audio) ... speaker | 空格键 | 按键 | 绘图仪 | 磁带 | 传感器 | 白板
        - 传真机 | 小票机 | 收银机 | 高拍仪 | 话筒 | 不出纸 | 打不了印 | 打不出[来|字] | 不通电 | 咔(咔|哒) | 电视
      hints:
        - laptop | pc | computer | desktop | machine | macbook | thinkpad | tablet | ipad | iphone | phone | mobile | device
        - screen | display | camera | mic | microphone | terminal | kiosk | till | cable | plug* | port | disk | bluetooth | tv
        - dead | died | broken | hot | noise | noisy | beep* | smell | light | lamp | blink* | print* | paper | tray | key
        - picture | unresponsive
        - no signal | power | reboot* | restart* itself | lid | server room
        - 电脑 | 笔记本 | 主机 | 台式机 | 工控机 | 机器 | 设备 | 终端 | 平板 | 手机 | 电话 | 分机 | 屏幕 | 屏 | 蓝牙 | 机房 | 接口 | usb口
        - 黑屏 | 不亮 | 无信号 | 没信号 | 杂音 | 烫 | 灯 | 打印 | 按键 | 检修 | 自动重启 | 坏了
    software:
      label: { en: Software, zh: 软件 }
      words:
        - software (fault|issue|problem|bug) | 软件(故障|问题|的问题)
      signs:
        # A program for a device or a network is still a program.
        - (printer|print|scanner|scanning|webcam|camera|graphics|audio|display) (driver|software|app|spooler|utility) | keyboard (shortcut|layout)
        - (vpn|globalprotect|anyconnect|forticlient) (client|app|software|installer) {crash*|*install*|freez*|launch*|won't (open|start)}
        - (打印机|扫描仪|摄像头|显卡|声卡)[的](驱动|软件|程序) | [键盘]快捷键 | vpn[的](客户端|软件) {闪退|崩溃|装|打不开|卡死}
        - (our|company|public) [*['s]] web site | (log in|sign in) (page|screen) {crash*|javascript} | 登录(页|界)面 {白屏|脚本|崩} | 官网
        - api | antivirus | [java]script | stack trace | runtime | 脚本 | 接口报错 | 杀毒
        - software | app | application | program | crash* | bug | macro | add in | plugin | driver | dll | install* | uninstall*
        - outlook | excel | word | powerpoint | onenote | onedrive | sharepoint | teams | zoom | slack | chrome | firefox | browser
        - acrobat | adobe | photoshop | autocad | sap | erp | crm | salesforce | jira | confluence | power bi | spreadsheet
        - (windows|os|system) update | blue screen | bsod | start menu | taskbar | virus | malware | ransomware | pop up
        - exception | database | (won't|not|can't) (launch*|save|sync*) | not responding | corrupt*
        - 软件 | 软体 | 程序 | 程式 | 应用 | 客户端 | 闪退 | 崩溃 | 崩了 | 插件 | 控件 | 驱动 | 宏 | 安装 | 卸载 | 浏览器 | 蓝屏 | 病毒 | 弹窗
        - wps | office(文件|软件|365) | ppt | oa | 钉钉 | 飞书 | 企业微信 | 企微 | 腾讯会议 | 用友 | 金蝶 | 任务栏 | 开始菜单 | 数据库 | 乱码 | 未响应 | 系统更新
        - oracle | visio | solidworks | citrix | webex | skype | intellij | matlab | licence server | backup (job|agent) | screen shar* | bounc* | outbox
        - 木马 | 勒索 | 输入法 | 许可证服务器 | 云桌面 | 退信 | 补丁 | 排版 | 系统(的|里|提示|报|崩)
      hints:
        - error | freez* | frozen | hang* | update* | upgrade* | windows | file | document | pdf | e mail | mail | mailbox | inbox
        - calendar | page | portal | system | tool | report | sync* | blank | click* | submit* | open* | attachment | version
        - 报错 | 错误 | 系统 | 页面 | 界面 | 文件 | 文档 | 邮件 | 邮箱 | 日历 | 附件 | 数据 | 报表 | 同步 | 更新 | 升级 | 提交 | 保存 | 卡死 | 打不开
        - 审批 | 流程 | 导出 | 导入 | 空白
        - icon | menu | format* | font | formula | calculat* | export* | import* | upload* | download* | activat* | licence | license
        - search | 图标 | 菜单 | 设置 | 字体 | 公式 | 格式 | 激活 | 许可 | 上传 | 下载 | 加载 | 搜索 | 功能 | 版本 | 平台 | 微信
        - integration | platform | dashboard | analytics | patch | slow | lag* | message | button | field | 慢 | 卡顿 | 网站 | 首页 | 按钮 | 图片
    network:
      label: { en: Network, zh: 网络 }
      words:
        - (network|connectivity) (fault|issue|problem|outage) | 网络(故障|问题|的问题)
        - wi fi | wlan | vpn | internet | ethernet | dns | dhcp | packet loss | wireless network | network is
        - 断网 | 没网 | 上不[了|去]网 | 没人能上网 | (无法|不能)上网 | 连不上网 | 无线网[络] | 网口 | 丢包 | 网速 | 网断了
        - (no|lost|without [a]) [the] network | 无法访问[任何]网页 | 网页都打不开 | ping不通
        - connect to ... (network|wireless|guest|mobile|corp*)
      signs:
        - network | wireless | lan | wan | ip address | router | firewall | proxy | gateway | access point | hotspot | latency
        - bandwidth | connectivity | globalprotect | anyconnect | forticlient | zscaler | eduroam | ping | ssid | uplink
        - (core|network) switch | (network|lan|ethernet|wall) (cable|socket|port|jack) | mobile data | get online | unreachable
        - (no|any|most) (web site|site) | (lose|loses|losing|lost) [the|my] connection | connection (drop*|keeps|is)
        - 网络 | 网路 | 网线 | 内网 | 外网 | 无线 | 有线 | 宽带 | 专线 | 链路 | 交换机 | 路由器 | 防火墙 | 网关 | ip[地址] | 掉线 | 热点 | 域名
        - 网(又|很|太|好|特别|老|一直|不|卡|慢|也|都|挂|崩) | 校园网 | 局域网
        - flapping | (site to site|fibre|fiber|leased) (link|line) | tunnel | not answering ping | ap | (lose|loses|losing) [the] signal | 网卡 | 连不上服务器 | 无限网 | 连不上网
        - (won't|will not|can't|cannot|doesn't|does not|unable to) connect to
        - (websites|web sites|web pages) ... (forever|slow*|load) | speed test | 网页打不开 | (下载|上传)速度 | 测速 | 带宽 | (破|这)网
        - net is | broadband | modem | vlan | subnet | 802.1x | wired | switch {port*|cupboard|comms|rack|floor|uplink} | mbps | 网站都打不开
      hints:
        - connect* | disconnect* | drop* | offline | time* out | signal | reach | shared drive | mapped drive | remote desktop
        - 连不上 | 连接 | 断 | 不通 | 超时 | 延迟 | 信号 | 共享盘 | 远程桌面 | 访问不了
    account:
      label: { en: Account, zh: 账号 }
      words:
        - (account|login|sign in) (fault|issue|problem) | (账|帐)(号|户)(故障|问题|的问题|异常)
        - (can't|cannot|can not|unable to|won't let me|not able to|couldn't) (log|sign) (in|on|into)
        - (log in|log on|sign in|sso) (fail*|loop*|error) | phish*
        - 登[录|陆]不(上|了|进) | (无法|不能)登(录|陆|入) | 登(录|陆)失败 | 钓鱼
        - 用户不存在 | (won't|doesn't|will not) (sign|log) me in | trust relationship | 信任关系
        - (ask*|prompt*) [me] (for|to [re] enter) [my|a|the] (password|credential) | (让|要|要求|提示)我[重新]输[入]密码
        - (keep|keeps) [getting|being] (logged|signed|logging me|signing me) out
        - (my|user) account ... (disabled|deactivated|suspended|hacked|compromised) | (账|帐)(号|户)...(停用|禁用|被盗|别处登录|异地)
      signs:
        - account | log in | log on | logging in | sign* (in|out) | (logged|logs me|signs me) out | sso | single sign on | password
        - credential | username | authenticat* | mfa | 2fa | okta | access denied | permission | unauthori* | hacked | compromised
        - 账号 | 帐号 | 账户 | 帐户 | 登录 | 登陆 | 登入 | 密码 | 单点 | 认证 | 用户名 | 权限 | 无权 | 被盗号 | 登出
        - 登进 | 登上去 | 别人的(名字|姓名) | 会话 | 发垃圾邮件 | (someone|somebody) else's (name|account|mailbox) | sending spam
        - (removed|dropped) from ... group | (lost|no longer have) [my] (access|rights) | 用户[已][被](注销|停用|禁用|无效) | 登不(了|上|进) | (用户名|账号)或密码(错误|不正确) | invalid (username|credential)
        - deactivat* | user (not found|does not exist|id) | my user | saml | (verification|login) code | spam from my | 验证码 | 人脸识别
      hints:
        - profile | locked | disabled | rejected | session | 验证 | 禁用 | 停用 | 锁 | 进不去
  ignore:
    - accounts [office|department|team|payable] | (customer|bank|client) account | our teams | other teams | a word
    - (wi fi|network|internet|vpn|broadband) [connection|access] [and *] [itself] (is|are|works|work|seems|looks) [working] (fine|ok|okay|normal*|stable)
    - (checked|checking|verified|verifying|tested) [the|our|my] (network|internet) [connection*|connectivity|settings]
    - (网络|网|上网|wifi|vpn)[是|都|也](正常|没问题|好的) | 无线(鼠标|键盘|耳机|投屏) | our driver
    - (every|any|all) (app|program) | 电脑(版|端) | wireless (mouse|keyboard|headset|presenter) | network (printer|drive) | 网络打印机
    - 无线(话筒|麦克风|音箱) | 内网(首页|门户) | screen (freezes|shows|says) | relay access denied | password manager

impact:
  values:
    self:
      label: { en: Only me, zh: 仅我自己 }
      words:
        - (just|only) (me|myself|mine|affect* me|for me|on my|my) | me only | (nobody|no one) else
        - (everyone else|everybody else|others|other people|colleague|coworker|neighbour|rest of the *)[s]['s] ... (fine|ok|okay|normal*|no problem|unaffected)
        - (everyone|everybody) else can {can't|cannot|unable} | the only one
        - (fine|works|ok) for (everyone|everybody|other|my colleague|the rest)[s] [else]
        - (就|只有|只是|仅|只影响)[是]我 | 我一个人 | (别人|其他人|同事|大家|其他老师|其他电脑)...(正常|没问题|没事|好好的|都能|都可以|能用)
    team:
      label: { en: My team or site, zh: 团队或部门 }
      words:
        - (whole|entire|all of|half [of]|most of|rest of|affect*) [the|my|our] [*] (team|department|dept|floor|office|site|building|branch|group|ward|lab)
        - (whole|entire|all of) [the|my|our] (hr|sales|finance|accounts|marketing|warehouse|shift|class|store|plant|wing|unit)
        - (everyone|everybody|nobody|no one|anyone) (in|on|at|from|here|around|near|else here) | (team|department|floor|office|site) wide | all (the|our) (team|department|floor|office)
        - (all|none|any|several|some|most|many|both|a few|two|three|four|five|six|ten|#) of us
        - 整个...(部门|部|组|科室|科|团队|层|楼|办公室|车间|产线|门店|店|分公司|仓库|班|办公区|园区|病区) | (咱们|我们)这[一](层|楼|屋)
        - (全|整)[条|栋|间](部门|组|科室|科|团队|层|楼|办公室|车间|产线|门店|店|班|病区) | (部门|组|科室|车间|办公室|部)[的](所有人|全员)
        - (throughout|across|all over) (the|our) (team|department|floor|office|site|building|branch|warehouse) | 整个...(中心|区|处|所|队|厂房|基地)
        - 我们(部门|组|科室|科|团队|办公室|车间|这层|这边|这里)...(都|全) | 部门[的人]都 | 好几个(人|同事) | 集体
      signs:
        - (several|multiple|many|other|all|#|three|four|five|six|ten|twenty) (people|users|colleagues|staff|agents|pcs|computers|nurses|teachers|students|engineers)
        - (our|my) (team|department|floor|office|group|branch|site|lab|ward|store|warehouse|class) (can't|cannot|is|are|has|have) | (to|for|affect*) (our|my) team
        - we (all|are all|can't|cannot) | we're all | colleague* ... (same|too|either) | nobody can | no one can
        - (wi fi|wireless|network|internet) ... (floor|building|wing) | across the ... floor | all ... (pcs|computers|phones|desks|tills|laptops) | the (branch|warehouse) (has|is)
        - 大家都 | 我们都 | 同事[们](都|也) | 多人 | 几个人 | 都(上不了|连不上|登不|进不去|用不了)...同事 | 分公司 | 产线...停 | 各工位
        - (一|二|三|四|五|六|七|八|九|十|#)(楼|层)[的](网|无线|wifi|都|全|所有|断网) | (部|组|科|车间|办公室|门店)[的人|的电脑](都|全)
        - (none|all|several|some|most|many|two|three|four|five|#) of (the|our|my) (colleague|coworker|*ers|*ists|*ents|staff|nurse)
        - (a lot of|lots of|a few|dozens of) (people|users|colleagues|staff) | colleagues and i | (for|affect*) (our|my|the) ** (team|department)
        - (floor|office|branch|site|building|wing) (is|has|has been|went) (offline|down|lost|without|no) | (nobody|no one) (nearby|here|else can) | for anyone
        - (好多|很多|不少|许多|十几个|几十|多名|多位|几位|几个)[个|位|名](人|同事|用户|员工) | (同仁|同事|其他人)[们](都|也) | 我俩 | 不(止|只|光)[是]我[一个人]
        - (whole|entire|all of) [the|our] [*] (service|support|operations|engineering|legal|payroll|purchasing|production|reception|centre|center) | (our|the) (team|staff|users) (can't|cannot|are unable|is unable)
        - (multiple|several|many|most|all) [of] [the|our] [*] (devices|pcs|computers|workstations|machines|laptops|teams|departments|members) | # (staff|employees)
        - 我们...(楼|层|办公区|部门|车间|仓库)[的](网|无线|wifi) | (所有|全部|全体|每台)[的](电脑|机器|终端) | 我们[俩|几个|两个|三个][人]...都
        - (团队|部门)[的]...都 | (三|四|五|六|七|八|九|十|#)[个|名|位]人...(受影响|都|全)
        - none of (the|our) (people|staff|pcs|computers|machines|tills|phones|terminals|scanners) | other (floors|teams|sites) are | me and
        - (部|科|组|车间|室|店)[的]...(全都|全部|全断|都连不|都上不|都登不|都打不开|都用不|都进不) | 几台(电脑|机器)都
    company:
      label: { en: The whole company, zh: 全公司 }
      words:
        - (whole|entire|across the|all of the|throughout the) (company|organi*|business|firm|university|hospital|campus|school|college)
        - (company|org|organi*|business) wide | (all|every|none of) [our|of our|the] (sites|site|offices|office|branches|locations|departments|stores|shops|regions|countries)
        - (everyone|everybody|nobody|no one|anyone) (in|at|across) (the|our) [whole|entire] (company|organi*|business|firm)
        - all [our] (staff|employees) | every employee | 全体(员工|职工|同事) | globally | every (country|region) | (half|most of) the company | 全国各地 | 公司[里](没人|谁都|都)
        - 全(公司|集团|厂|院|校|员|单位|司) | 整个(公司|集团|厂|医院|学校|单位) | (所有|各个|各|全部)(部门|分公司|子公司|单位|门店|园区|员工|办公室) | (公司|集团)...(所有|全部|全体)(人|同事|电脑)
      signs:
        - everyone | everybody | all users | 所有(人|同事|用户)
  ignore:
    # An audience is not who is affected.
    - (present*|sent|send*|email*|invite*|announce*) ... to (the|my|our) (whole|entire) (company|team|department) | (everyone|everybody) (i|on my call*)
    - (给|向)(全公司|所有人|全员|整个部门)...(汇报|演示|培训|发|讲|直播) | 发给(全公司|所有人|全员|整个部门)
    - all (day|morning|week|afternoon) | (hi|hello|morning|dear) (all|everyone|everybody) [team] | all [of] [my] office (apps|programs|files)
    - 全部 | 安全 | 完全 | 全是 | 调整 | 整天 | 大家好 | (everyone|everybody)'s [*] (card|name) | (nobody|no one) can (hear|see) me

security_event:
  values:
    lost_device:
      label: { en: Lost or stolen device, zh: 设备丢失或被盗 }
      signs:
        - (lost|misplaced|stole|nicked|can't find) (my|a|the|his|her|our) [work|company|new] (laptop|phone|iphone|ipad|tablet|mobile|macbook|computer)
        - (laptop|phone|iphone|ipad|tablet|mobile|macbook|computer|device) ... (stolen|nicked|gone missing|went missing|been taken)
        - (laptop|phone|iphone|ipad|tablet|mobile|macbook|device) (is|was|got|has been) lost | (lost|stolen) [work|company] (laptop|phone|device)
        - (left|forgot) (my|the) [work|company] (laptop|phone|iphone|ipad|tablet|mobile|macbook) (on|in|at) (a|an|the) (train|bus|taxi|cab|plane|uber|tube|airport|cafe|restaurant|bar|pub)
        - (stolen|stole|nicked|robbed|mugged|snatched|pickpocket*|burgl*|broke into|broken into) {laptop|phone|iphone|ipad|tablet|mobile|macbook}
        - (it|bag|backpack) (was|is|had|has) (gone|missing|disappeared) {laptop|phone|iphone|ipad|tablet|macbook} {train|bus|taxi|cab|plane|airport|cafe|hotel|car|pub|station|bag|backpack}
        - (laptop|phone|iphone|ipad|tablet|macbook) (was taken|got taken|is missing) | (电脑|笔记本|手机|工作机|平板)在...(遗失|丢失|丢了)
        - (被偷|被抢|被扒|失窃|小偷|进贼|被人(拿|顺|偷)走) {电脑|笔记本|手机|工作机|平板|ipad} | 把...(电脑|笔记本|手机|工作机|平板)[给](弄|搞)丢
        - (不见了|找不到了|没了|丢了|没看见|落在|忘在) {电脑|笔记本|手机|工作机|平板|ipad} {地铁|公交|出租|打车|高铁|火车|飞机|机场|酒店|咖啡|餐厅}
        - (电脑|笔记本|手机|平板|ipad|设备)[给|被我|昨天|今天|刚刚|好像|不小心|弄|搞](丢了|丢失|遗失|丢在|不见了|找不到了)
        - (电脑|笔记本|手机|平板|ipad|设备)...(被偷|被盗|被抢|失窃|被人拿走) | (电脑|笔记本|手机|平板)(落|忘)在...(车|地铁|飞机|机场|高铁)
    phishing:
      label: { en: Phishing, zh: 钓鱼攻击 }
      signs:
        - phished | scammed | fell for
        - (clicked|opened (it|a|an|the)|followed|scanned|entered|typed|gave|(read|told) them|replied|downloaded) {phish*|suspicious|dodgy|fake|scam|malicious|fraud*|spoof*|(strange|unknown) sender|looked (real|genuine|legit*)|pretend*}
        - (typed|entered|put in|gave) [in] my [work] (password|login|credential|details) {clicked|followed} {e mail|text|sms|message}
        - (clicked|opened) {link|attachment} {encrypted|ransom*|behaving|acting}
        - (点了|点开|点击了|点进|误点|打开了|中了|扫了|输了|输入了|填了|装了) {钓鱼|可疑|诈骗|陌生|假冒|冒充|不明(链接|附件|邮件)|被骗|骗子|假的|上当}
        - (输了|输入了|填了) {点了|点进|点开|扫了} {邮件|短信} {密码|账号|银行卡} | (点了|点开|打开了) {链接|附件} {被加密|勒索|后缀|中毒}
  ignore:
    - (didn't|did not|haven't|have not|never|not) (click*|open*|enter*|follow*|repl*) | 没[有|敢](点|打开|输|填)[开|进|击|入]
    - (图标|文件|资料|数据|信号|网络|网|wifi|邮件|声音|电)[都|全|也](不见了|找不到了|没了|丢了)
    - (typed|entered|put in) [in] my (password|login) {reset (link|e mail)} | (输了|输入了|填了) {重置(链接|邮件)}

asset_type:
  after:
    - (need|needs|want|like|get|(can|could|may) (i|we) have|to have|order|request*|issue|send|buy|borrow|with|(it|one|pc|desktop|laptop|machine) for) [me|us] (a|an|another|one|two|three|some|#) [new|second|extra|spare|replacement|lighter|bigger]
    - but no | new | replacement | second | extra | another | loaner | spare | additional
    - (申请|申领|领|配|要|缺|差|添|加|买|借|换|采购|换成|来)[一|两|二|三|四|五|六|#][台|个|部|把|套|副|根|块|支][新|新的|备用]
  values:
    laptop:
      label: { en: Laptop, zh: 笔记本电脑 }
      words:
        - laptop [computer] | notebook [computer|pc] | macbook [pro|air] | thinkpad | ultrabook | surface [pro] | lap top | chromebook | latitude | elitebook
        - 笔记本[电脑] | 手提[电脑] | 笔电 | 便携(机|电脑) | (轻薄|商务|游戏)本 | 本本 | 本子 | 本儿 | 移动工作站
      hints:
        - computer | machine | mac | loaner | 电脑 | 备用机 | 机器
      signs:
        - (computer|电脑) {travel*|portable|出差|便携}
    desktop:
      label: { en: Desktop, zh: 台式机 }
      words:
        - desktop [computer|pc|machine] | workstation | tower [pc] | imac | mac (mini|studio) | thin client | mini pc | all in one [pc]
        - 台式[机|电脑] | 桌机 | 一体机电脑 | 电脑一体机 | 主机 | 工作站 | 桌上型电脑 | 瘦客户机 | 工控机
      hints:
        - pc | 整机
    monitor:
      label: { en: Monitor, zh: 显示器 }
      words:
        - monitor | screen | display | ultrawide
        - 显示器 | 显示屏 | 屏幕 | 萤幕 | 荧幕 | (副|外接|扩展|大|双|块|竖)屏
      hints:
        - 屏
    phone:
      label: { en: Phone, zh: 手机或电话 }
      words:
        - (mobile|cell|smart|desk) phone | phone | mobile | iphone | handset | android | galaxy | cell | pixel
        - 手机 | 电话[机] | 座机 | 话机 | 工作机 | 安卓[真]机 | 测试机 | 公务机
    peripheral:
      label: { en: Accessory, zh: 外设配件 }
      words:
        - peripheral | accessory | accessories | mouse | mice | keyboard | keypad | trackpad | trackball | headset | headphone
        - earphone | earbud | airpod | webcam | camera | microphone | mic | speaker | speakerphone | dock | docking station | hub
        - charger | power (supply|adapter|brick|bank|cord|lead) | adapter | adaptor | dongle | cable | stand | riser | arm | clicker | stylus
        - privacy (filter|screen) | projector | printer | scanner | card reader | (graphics|drawing) tablet | yubikey | security key
        - (external|portable|usb|flash|hard) (drive|disk|ssd|stick) | memory stick | cord | barcode gun | kvm | jabra | logitech
        - 外设 | 配件 | 鼠标[垫] | 滑鼠 | 键盘 | 键鼠 | 耳机 | 耳麦 | 摄像头 | 麦克风 | 全向麦 | 话筒 | 音箱 | 扩展坞 | 拓展坞 | 集线器 | 充电(器|线|头)
        - 电源[适配器|线] | 适配器 | 转(接|换)(头|器|线) | (数据|网|hdmi|高清|视频|连接)线 | 支架 | 翻页笔 | 防窥(膜|屏) | 投影[仪|机] | 打印机
        - 印表机 | 标签机 | 扫描仪 | 扫(码|描)枪 | 读卡器 | (数位|手写|绘图)板 | u盘 | 优盘 | 移动硬盘 | 切换器 | 小票机
    other:
      label: { en: Something else, zh: 其他 }
      words:
        - tablet | ipad | ram | memory | ssd | gpu | graphics card | battery | sim [card] | hotspot | router | server | toner
        - (laptop|phone) (bag|case|sleeve) | nas | ups | (network|port) switch | data card | 上网卡
        - 平板[电脑] | 内存[条] | 固态[硬盘] | 硬盘 | 显卡 | 电池 | (电话|流量|sim)卡 | 随身wifi | 路由器 | 交换机 | 服务器 | 硒鼓 | 墨盒 | 电脑包
  ignore:
    - phone (call|number|interview) | on the phone | screen (shar*|record*) | remote desktop | to (monitor|display) | stand (up|in)
    - (客户|接|打|听)电话 | 电话会[议] | 投屏 | 录屏

quantity:
  before:
    - licence | license | seat | unit | device | item | set | kit | 设备

recovery_kind:
  values:
    password:
      label: { en: Reset the password, zh: 重置密码 }
      words:
        - (password|pass word|pwd|pw|pin) (reset|expir*|has expired|is expired|lapsed|forgotten) | expired password
        - (don't|do not|can't|cannot) (know|remember|recall) (my|the) [*] password
        - (reset*|forg*|lost|remember*|new|temp*|fresh) [my|the|his|her|a] [*] (password|pass word|pwd|pw|pin|passphrase)
        - (密码|口令)[已|已经|给|又|也|都](忘|过期|重置|失效|不记得|记不|想不起|遗失|到期) | (重置|重设|忘记|忘了|找回|临时|初始化)...(密码|口令)
      signs:
        - password | pass word | passwd | pwd | pw | passphrase | credential | forgot* | expir* | lapsed | remember* | reset link
        - 密码 | 口令 | 忘 | 过期 | 想不起 | 记不(得|起|住|清) | 不记得 | 唔记得
      hints:
        - reset | recover* | pin | 重置 | 重设 | 找回 | 恢复
    unlock:
      label: { en: Unlock the account, zh: 解锁账号 }
      words:
        - unlock* | unblock* | unfr(eeze|ozen) | lock out | (account|login|user|id)['s] ... (locked|blocked|frozen|suspended|disabled)
        - 解[个|一下|下]锁 | 解冻 | 解封 | 解除锁定 | 锁定 | 被锁 | 锁(了|住|死|上) | 冻结
      signs:
        - locked [me|myself] [out] | blocked | the lock | too many | (failed|wrong|incorrect) (attempt|tries|login|password) | too often
        - barred | try again in | 试了...(次|回|遍) | 次数(超限|已达|上限)
        - (three|four|five|six|#|several|few) (times|tries|attempts) | mistyp* | frozen | suspended
        - 锁 | 次数过多 | 太多(次|回) | 输错 | 连输 | 禁止登录 | 停用 | 禁用 | 封了
        - (wrong|bad|incorrect) password ... (times|too) | (three|four|five|#|several) (bad|wrong|incorrect|failed) password | password wrong ... times
        - 密码...(输错|连错|错了|试了|试)...(次|回|遍) | (输错|连错)...(次|回|遍)[密码] | 冻
    mfa:
      label: { en: Reset two-step verification, zh: 重置二次验证 }
      words:
        - mfa | 2fa | 2sv | otp | totp | authenticator | (two|2|multi|second) (factor|step) | okta verify | duo | authy | yubikey
        - (hardware|rsa|security|soft|login) (token|key) | (verification|recovery|backup|security|sms|auth*|login|sign in|digit) code
        - 验证器 | 认证器 | (二次|两步|二步|双重|双因[素|子]|多因[素|子]|多重)[身份](验证|认证) | 动态(码|口令|密码|令牌) | 令牌 | 验证(码|短信) | 短信验证
        - (auth|verify|verification) app | u key | u盾 | 扫码验证 | passkey | 谷歌验证
      signs:
        - token | fob | code | push | prompt | (new|lost|old|changed|wiped|replaced) [my] (phone|mobile|handset|number)
        - 换[了][新]手机 | 换机 | 手机(丢|被偷|坏|号) | 旧手机 | 恢复码 | 备用码
      hints:
        - phone | approve | verif* | 手机 | 验证
  before:
    - reset | 重置 | 重新绑定 | 解绑 | 丢了
  ignore:
    - (know|have|remember) (my|the) password | password is (fine|right|correct|ok) | (not|isn't) locked | caps lock
    - 密码(是对的|没错|没问题|记得|没忘|正确) | 记得密码 | 没[被|有]锁 | 大写锁定 | 锁屏

scope:
  values:
    mine:
      label: { en: Raised by me, zh: 我提交的 }
      words:
        - (i|i've|i'd) [have|had] [ever|already|personally|recently] (raised|raise|submit*|logged|log|filed|file|opened|reported|report|created|put in|sent in|asked for|requested)
        - (raised|submitted|logged|filed|opened|reported|created|requested) by me | my own | i'm following | i follow
        - (我|本人|俺|自己)[自己|都|一共|曾经|以前|之前|最近|今年|去年|本月|这个月|上个月|上月|上周|本周|这周|昨天|今天][都](提交|提|报|发起|开|建|创建|申请)
        - (我|本人|自己)...(提交|提|报|报修|发起|开|建|创建|申请)(的|过)
      signs:
        - my [*] [*] (request|complaint) | with (it|you|the help desk) | 我的[历史|以前的](申请|报修|请求) | 我(以前|之前)的 | 我关注
    assigned:
      label: { en: Assigned to me, zh: 分配给我的 }
      words:
        - (assigned|allocated|given|routed) to me | my (queue|plate|work list|workload|backlog|assign*|bucket|to do) | in my name
        - (am i|i'm|i am) (working on|handling|assigned) | i (own|work on|handle|solved|resolved|closed|fixed) | (sitting|sat|is|are) with me | 在我这[儿|里|边]
        - (派|分|分配|指派|转|assign|交)给我 | 我(负责|经手|接的|接手|在处理|在跟|处理完|处理的|解决的|的待办|的队列|的backlog) | 我手(头|上|里) | 等[着]我(做|处理) | 归我
        - my name on | (did|have) i (close*|solve*|resolve*|fix*|handle*|work*) | waiting (for|on) me to | (挂|记)在我名下 | 我...(处理|解决)过
        - (i've got|i have|i need) to (deal with|handle|work on) | 我(关掉|关闭|结掉|关|结)的 | (需要|要|该|待)我[来](处理|跟|做)
      signs:
        - 待办
    unassigned:
      label: { en: Unassigned, zh: 未分配 }
      words:
        - unassigned | unowned | unclaimed | unallocated | untaken | up for grabs | (no|without [an]) (owner|assignee|handler)
        - (nobody|no one)['s] [has|is] [yet] (pick*|tak*|claim*|own*|assigned|working|grabbed|on) | not [yet|been] (assigned|picked up|claimed|taken)
        - (hasn't|haven't|aren't) [yet] [been] (assigned|picked up|claimed|taken) | need* (an owner|assigning) | waiting (for an owner|to be (assigned|picked up))
        - (未|没|没有|待|还没)[被](分配|指派|认领|派单|分派|派|受理) | (没|没有|无)人(接|领|认领|管|负责|处理|跟) | 无主 | 可以接 | 池子 | 没有(负责人|处理人)
        - (with|to) (nobody|no one)
    all:
      label: { en: Everyone's, zh: 所有人的 }
      words:
        - everyone's | everybody's | (whole|entire) (team|desk|queue|backlog|company)['s] | (across|from) (all teams|the desk|everyone)
        - (anyone|anybody|someone) else | all (teams|users) | the team's (ticket|case|queue|open) | 所有人 | 全(组|公司|部门|员|队) | 大家 | 别人 | 其他人 | 整个(团队|服务台)
        - (on|in|across) the (desk|system) | regardless of who | (系统|服务台)(里|上)[的](所有|全部)

due:
  values:
    overdue:
      label: { en: Overdue, zh: 已超时 }
      words:
        - overdue | past due | past (the|their) deadline | breached | out of sla
        - "[已|已经](超时|逾期|超期)"
    due_soon:
      label: { en: Due soon, zh: 即将超时 }
      words:
        - due soon | (about|close) to (breach*|be overdue) | nearly (due|overdue) | at risk
        - (快|快要|即将|马上)(超时|逾期|超期|到期)
  ignore:
    - (连接|登录|请求|网络|会话)超时

own:
  values:
    "true":
      label: { en: My own, zh: 我的 }
      words:
        - my | mine | (do|have) i (have|got) | i (have|'ve got|still have)
        - 我的 | 我名下 | 我[还|现在|目前|都]有 | 我那 | 本人
  ignore:
    - my (manager|boss|director|shift|colleague|team)['s]

status:
  values:
    open:
      label: { en: Open, zh: 未解决 }
      words:
        - "[still|currently] (open|unresolved|unsolved|unfinished|outstanding|pending|active|ongoing|in progress|in flight)"
        - (not|still not|aren't|isn't|haven't been|hasn't been|yet to be) [yet|been] (solved|resolved|fixed|closed|done|finished|completed|sorted)
        - still (running|going|waiting|being)
        - (未|没|没有|待)[被](解决|关闭|关|结案|结单|结|好|弄|做|修|处理|完成|完事|完|办结|办完|处理完|处理好|弄完|弄好|修好|搞定|搞完|做完|搞掂) | 开着 | 挂着 | 处理中 | 进行中 | 在办 | 在处理 | 待处理
        - (haven't|hasn't|didn't|not) [yet] [been] (close*|finish*|resolve*|solve*|fix*|taken care of|dealt with|wrapped up) | unclosed | live | (not|aren't|isn't) (sorted|dealt with) | still [not] (with|in the queue|to do)
        - (没|未|没有)(了结|完结|收尾|闭环|结束|弄|搞|办|解决完|结掉|关掉|动静|结果|下文) | 在途 | 在跑 | 在修 | 悬着 | 未了 | 排队
      signs:
        - backlog | (have|got) (running|going) | 待办 | 积压
        - still | left | remaining | waiting | hanging | lying around | sitting
        - 还剩 | 剩下 | 还在 | 还没 | 压着
    solved:
      label: { en: Solved, zh: 已解决 }
      words:
        - solved | resolved | closed | fixed | completed | finished | done | sorted out | did (we|i) (resolve|solve|close|fix)
        - 已[经](解决|关闭|完成|结|办结|处理|修好) | (解决|关闭|完成|办结|处理完|处理好|修好|结单|结案|关掉|搞定|办完|结|关)(了|的)
        - wrapped up | dealt with | taken care of | did (we|i) (finish|complete) | closed out | sorted | (弄好|弄完|办好|做完|修完|完结|了结|完事|结掉|闭环|解决掉)(了|的) | 已[经](完结|了结|闭环)
    any:
      label: { en: Any status, zh: 不限状态 }
      words:
        - (any|every|all|whatever|regardless of) [the|their] (status|state) | (open|solved|closed|resolved) (and|or) (closed|solved|resolved|open|not)
        - (including|include|incl|even|plus) [the] (closed|solved|resolved|finished) | (closed|solved|resolved) [ones|tickets] (included|too|as well)
        - 结没结 | 关没关 | 不限状态 | (所有|全部|任何)状态 | 状态不限 | 不(管|论)...(状态|解决|关没关|结没结|完没完) | (包括|包含|含|连)[已经|已](解决|关闭|关掉|关|结|完成)[了|的]
        - "[已](解决|关闭|关掉|完成|结)[了]的也"
        - (open|closed|solved) (and|or) [the] (done|finished|fixed) | (solved|closed|resolved|fixed|done) or (not|otherwise) | (old|closed|solved|resolved|finished) ones (too|as well|also)
        - (开着|没(结|关|解决|完成))的...[已](结|关|解决|完成)[了]的...都 | (已|已经)(解决|关闭|完成|结)...(没|未)(解决|关闭|关|完成|结)...都 | [已](解决|关闭|关掉|关|完成|结|办完|办结)[了]的都(算|要|带) | 不(管|论|分)...(结|关|完成|办完)
      signs:
        - ever (raised|logged|submitted|filed) | 历史
        - ever | all time
  ignore:
    - open (up|the|my) | (can you|please|to) open | active directory | (有|相)关[的] | 没有关于 | 关于
    - sorted by | (don't|do not) close | 开的单 | 好像

internal:
  values:
    "true":
      label: { en: Internal note, zh: 内部备注 }
      words:
        - internal | internally | private | privately | work note | (handler|agent|staff|tech|it)[s] only | (hidden|hide) from
        - not (visible|shown|for) [to] the (user|requester|customer) | don't (tell|show|let) the (user|requester|customer)
        - 内部 | 仅(处理人|内部|工程师|it)可见 | (别|不要|不)(让|给)(用户|申请人|提单人|报修人)看 | 用户(不可见|看不到) | 不对外 | 私密 | 不公开
    "false":
      label: { en: Public comment, zh: 公开留言 }
      words:
        - public | publicly | visible to the (user|requester|customer) | not internal | 公开 | 用户可见 | 不是内部

# From a handler, these mean that the requester should not read the text.
discreet:
  values:
    "true":
      label: { en: For handlers, zh: 仅供处理人 }
      words:
        - note | (don't|do not|not to) (tell|show|share with|mention [it|this] to) [the] (user|requester|customer|them|him|her)
        - (user|requester|customer) (doesn't|does not|mustn't|shouldn't) (know|see) | between us | internal only | off the record
        - 备注 | (别|不要|不用|先不|暂不)(告诉|通知|跟|和|让|给)(用户|申请人|提单人|报修人|他|她)
  ignore:
    - please note | (delivery|release|credit) note | one note

period:
  ignore:
    - (queue|plate|list|free hour|to do) [for] (today|this morning|this afternoon) | today's (meeting|review|stand up)

assignee:
  after:
    - to | with | for | have | let | ideally | prefer* | (in|into|under|onto) | -> | → | (can|could|should) | make | put | rather
    - (转|派|分|交|甩|丢|扔|划|调|改|换|移|推|挂|退|指派|分配|转交|移交|转派|改派|交接|变更|派单|分派)(给|到|至|成|为|回|由)
    - 给 | 由 | 让 | 归 | 转 | 换 | 挂 | 找 | 交由 | 移交 | 转交 | 转派 | 改派 | 指派 | 最好是 | 安排
  before:
    - "'s (queue|name|plate) | (can|should|will|could|to) (take|handle|own|have) | has capacity | (her|his|their) way"
    - 来(处理|弄|接|跟|负责|修|做|搞) | 接手 | 负责 | 跟进 | 名下
  self:
    - (to|with|give|assign) (me|myself) | (i'll|i will|i can|let me|i'm|i am|i'd like to|i want to) (take|taking|grab*|handle|own|pick*|work on|have|claim*)
    - my (name|queue) | self assign | myself | claim | grab | (it|one|that)'s mine | make me | picking up | take | pick up
    - (给|成|为|到|归|由|挂|写|算|派)我[自己] | 我[自己][来](接|处理|认领|领|弄|跟|负责|抢|take|搞|修|做|承接|拿) | 我来 | 认领
  ignore:
    - assign* | reassign* | transfer* | move* | hand* | pass* | route* | forward | send | sit | belong* | change | own | leave | look | fix
    - holiday | vacation | week | error | progress | person | engineer | technician | tech | owner | anyone | capacity | charge | responsible | sure | call | report
    - 处理[人] | 负责[人] | 受理人 | 继续 | 接续 | 重新 | 别人 | 其他人 | 人 | 工程师 | 师傅 | 分配 | 办理 | 转交 | 过去 | 弄 | 看 | 管 | 接 | 休假 | 请假 | 工单 | 单子

holder:
  after:
    - (assigned|allocated) to | (owned|handled) by | (分配|指派|派|分)给
  before:
    - "'s (queue|plate|workload|backlog) | [is] working on | (手上|手头|手里|名下|负责的|在处理)"
  ignore:
    - what's | who's | ticket | nobody | no one | person | people | user | handler | agent | team | show | list | 工单 | 单子 | 看看 | 看 | 查 | 列 | 别人 | 大家 | 人

description:
  take: message
  asking: &filing
    - (file|open|raise|log|create|submit|make|put in|start|lodge|report) [me] (a|an) [new|urgent|quick|p1|p2|high priority] [support|trouble|it|incident|help desk|fault] (ticket|incident|case|report|issue|problem|fault|request|bug)
    - (file|open|raise|log|create|submit|report|new) (ticket|incident|case|issue|problem|fault) | (log|report) (this|it|something)
    - (提|开|建|报|提交|创建|新建|登记|报告|反馈|反映)[一][个|张|下][新][的][it](故障单|报修单|工单|单子|故障|问题|单|修|障|incident|ticket|case)
  ignore: &vague
    - fix | check | look | advise | assist | sort | investigate | problem | issue | fault | broken | wrong | not working | wish | support
    - 处理 | 解决 | 看看 | 看 | 问题 | 故障 | 派人 | 安排 | 东西 | 坏了
    - detail | in a moment | technical

title:
  take: title
  asking: *filing
  ignore: *vague

item:
  take: thing
  asking:
    - order* | request* | buy | purchase | procure | borrow | send | issue | provide | arrange | require | replace | short
    - 换成 | 请购 | 采购 | 购置 | 增配 | 添 | 借 | 准备 | 求 | 补 | 新增 | 更换 | 缺 | 差
  ignore: *vague

question:
  take: message
  asking:
    - (search|check|look in) [the] (knowledge base|kb|articles|docs) | (have|got) a question | quick question | (搜|查)[一下|下|索]知识库

ticket_search:
  take: keywords
  after:
    - about | mention* | containing [the word*] | contain* | involv* | regarding | concerning | relat* to | to do with | keyword
    - search [tickets|cases] for | matching | (ticket|case|incident|request)[s] (for|on)
    - 关于 | 有关 | 涉及 | 提到 | 包含 | 含有 | 带[有] | 关键(词|字)[是|为] | 跟 | 和 | 与
  before:
    - related | in the (title|subject) | [相关|有关|方面]的(那张|那个)单 | 相关 | 有关 | 方面 | 字样
  values:
    topic:
      label: { en: Topic, zh: 主题 }
      words:
        - vpn | wi fi | network | printer | printing | scanner | laptop | monitor | keyboard | headset | dock | projector | phone | e mail
        - outlook | teams | zoom | excel | onedrive | sharepoint | sap | erp | crm | oa | citrix | jira | password | licence | license
        - 无线网 | 网络 | 打印机 | 扫描仪 | 笔记本 | 显示器 | 键盘 | 耳机 | 投影[仪] | 邮箱 | 邮件 | 密码 | 共享盘 | 蓝屏 | 权限 | 企业微信
  ignore:
    - ticket | case | incident | request | issue | title | subject | stand up | meeting | appraisal | timesheet | handover | review | desk | system
    - 工单 | 单子 | 单 | 报修 | 标题 | 筛 | 列 | 搜 | 检索 | 查找 | 显示

system:
  take: name
  after:
    - (access|rights|permission|login|account|licence|license|seat|password|role)[s] (to|for|on|in|of) | (add|put|get|let) me (to|in|into|on|onto)
    - install* | member of | locked out of | (get|back|log|sign) (in to|into) | outage (on|of|with) | (problem|issue)[s] with
    - 开通 | 安装 | 装[个|一下|上] | 访问 | 加入 | 加到 | 拉进 | 登录 | 申请[一个]
  before:
    - access | account | licence | license | login | password | pw | permission | rights | seat | subscription | installed | installation
    - (is|are) (down|up|offline) | down | outage
    - "[的][访问|使用|编辑|只读|读写|查询|管理员|登录](权限|账号|帐号|账户|密码|口令|许可[证]|授权|license) | 是不是(挂|崩|宕|在维护|down) | 挂了"
  kinds:
    - folder | drive | share | directory | mailbox | inbox | (distribution|mailing) list | group | channel | workspace | site | vault | library
    - system | portal | platform | dashboard | database | db | server | repo | repository | console | tool | cluster | environment | service
    - 系统 | 平台 | 文件夹 | 资料夹 | 目录 | 共享盘 | 盘 | 邮件组 | 群组 | 用户组 | 公共邮箱 | 数据库 | 资料库 | 代码库 | 服务器 | 后台 | 看板 | 门户 | 环境 | 软件 | 服务
  ignore:
    - read only | read | write | edit* | view* | full | temp* | request* | apply* | grant* | provide | enable | reset* | unlock* | unblock
    - forgot* | remember | expired | fresh | recover* | user | requir* | create | set up | open | add | software | two | three | seat
    - known | planned | general | ongoing | major | current* | wide | check | confirm | whether | operational | affected | use | join*
    - 开[个|放|设] | 加[个|上] | 授予 | 增加 | 重置 | 重设 | 找回 | 恢复 | 解锁 | 忘记 | 忘 | 临时 | 正式 | 初始 | 新 | 只读 | 编辑 | 写入 | 查看 | 得 | 进 | 提 | 输错 | 改 | 登 | (要|没|想|使)用 | 公司 | 确认 | 查 | 提示
    - given | gave | lack* | missing | mfa | otp | pin | fa | it | asap | pc | ok | authenticator | yubikey | app
  values:
    vpn: { label: { en: VPN, zh: VPN }, words: [vpn, globalprotect, anyconnect, forticlient] }
    email:
      label: { en: Email, zh: 邮箱 }
      words: [e mail, mailbox, webmail, exchange, mail server, 邮箱, 信箱, 电邮, 邮件系统, 邮件服务器, 邮件伺服器]
      hints: [mail, 邮件]
    computer:
      label: { en: Computer account, zh: 电脑账号 }
      words:
        [
          windows,
          active directory,
          ad account,
          domain,
          (computer|pc|laptop|network) (account|password|login|credential),
          域(账|帐)(号|户),
          域密码,
          ad(账|帐)号,
          开机,
          电脑(账|帐)(号|户),
        ]
      hints: [computer, laptop, pc, machine, macbook, 电脑, 笔记本]
    admin:
      { label: { en: Local administrator, zh: 本机管理员 }, words: [local admin*, admin* rights, (本机|本地)管理员] }
    sso: { label: { en: Single sign-on, zh: 统一身份认证 }, words: [sso, single sign on, 单点登录, "统一[身份]认证"] }
    wifi: { label: { en: Wi-Fi, zh: 无线网 }, words: [wi fi, wlan, wireless, 内网wifi, "无线网[络]"] }
    network:
      label: { en: Network, zh: 网络 }
      words: [internet, 外网, 内网]
      hints: [network, 网络, 断网]
    shared_drive:
      label: { en: Shared drive, zh: 共享盘 }
      words: [shared drive, network drive, file (server|share), 共享盘, 公共盘, 文件服务器]
    printing:
      label: { en: Printing, zh: 打印 }
      words: [print (service|server), printing, 打印服务]
      hints: [printer, 打印]
    intranet: { label: { en: Intranet, zh: 内网门户 }, words: [intranet, 内网门户] }
    remote_desktop: { label: { en: Remote desktop, zh: 远程桌面 }, words: [remote desktop, rdp, 远程桌面] }
    virtual_desktop: { label: { en: Virtual desktop, zh: 云桌面 }, words: [vdi, virtual desktop, 云桌面] }
    bastion: { label: { en: Bastion host, zh: 堡垒机 }, words: [bastion, jump (host|box|server), 堡垒机, 跳板机] }
    microsoft_365:
      label: { en: Microsoft 365, zh: Microsoft 365 }
      words: [(microsoft|office|ms) 365, o365, m365, (ms|microsoft) office, office (licence|license|许可)]
      hints: [microsoft]
    outlook: { label: { en: Outlook, zh: Outlook }, words: [outlook] }
    teams: { label: { en: Teams, zh: Teams }, words: ["[microsoft|ms] teams"] }
    sharepoint: { label: { en: SharePoint, zh: SharePoint }, words: [share point] }
    onedrive: { label: { en: OneDrive, zh: OneDrive }, words: [one drive] }
    excel: { label: { en: Excel, zh: Excel }, words: [excel] }
    visio: { label: { en: Visio, zh: Visio }, words: [visio] }
    project: { label: { en: Microsoft Project, zh: Microsoft Project }, words: [(ms|microsoft) project] }
    power_bi: { label: { en: Power BI, zh: Power BI }, words: [power bi] }
    copilot: { label: { en: Copilot, zh: Copilot }, words: [copilot] }
    google_workspace:
      label: { en: Google Workspace, zh: Google Workspace }
      words: [google workspace, g suite, gmail, google (account|drive)]
    slack: { label: { en: Slack, zh: Slack }, words: [slack] }
    zoom: { label: { en: Zoom, zh: Zoom }, words: [zoom] }
    wecom: { label: { en: WeCom, zh: 企业微信 }, words: [wecom, 企业微信, 企微] }
    dingtalk: { label: { en: DingTalk, zh: 钉钉 }, words: [dingtalk, 钉钉] }
    feishu: { label: { en: Feishu, zh: 飞书 }, words: [feishu, lark, 飞书] }
    tencent_meeting: { label: { en: Tencent Meeting, zh: 腾讯会议 }, words: [tencent meeting, 腾讯会议] }
    jira: { label: { en: Jira, zh: Jira }, words: [jira] }
    confluence: { label: { en: Confluence, zh: Confluence }, words: [confluence] }
    github: { label: { en: GitHub, zh: GitHub }, words: [github] }
    gitlab: { label: { en: GitLab, zh: GitLab }, words: [gitlab] }
    jenkins: { label: { en: Jenkins, zh: Jenkins }, words: [jenkins] }
    grafana: { label: { en: Grafana, zh: Grafana }, words: [grafana] }
    docker: { label: { en: Docker, zh: Docker }, words: [docker] }
    python: { label: { en: Python, zh: Python }, words: [python] }
    intellij: { label: { en: IntelliJ IDEA, zh: IntelliJ IDEA }, words: ["intellij [idea]"] }
    aws: { label: { en: AWS, zh: AWS }, words: [aws] }
    azure: { label: { en: Azure, zh: Azure }, words: [azure] }
    okta: { label: { en: Okta, zh: Okta }, words: [okta] }
    citrix: { label: { en: Citrix, zh: Citrix }, words: [citrix] }
    sap: { label: { en: SAP, zh: SAP }, words: [sap] }
    oracle: { label: { en: Oracle, zh: Oracle }, words: [oracle] }
    erp: { label: { en: ERP, zh: ERP }, words: [erp] }
    crm: { label: { en: CRM, zh: CRM }, words: [crm] }
    oa: { label: { en: OA, zh: OA }, words: [oa] }
    yonyou: { label: { en: Yonyou, zh: 用友 }, words: [yonyou, 用友] }
    kingdee: { label: { en: Kingdee, zh: 金蝶 }, words: [kingdee, 金蝶] }
    salesforce: { label: { en: Salesforce, zh: Salesforce }, words: [salesforce, sfdc] }
    workday: { label: { en: Workday, zh: Workday }, words: [workday] }
    concur: { label: { en: Concur, zh: Concur }, words: [concur] }
    netsuite: { label: { en: NetSuite, zh: NetSuite }, words: [netsuite] }
    tableau: { label: { en: Tableau, zh: Tableau }, words: [tableau] }
    snowflake: { label: { en: Snowflake, zh: Snowflake }, words: [snowflake] }
    figma: { label: { en: Figma, zh: Figma }, words: [figma] }
    photoshop: { label: { en: Photoshop, zh: Photoshop }, words: [photoshop] }
    acrobat: { label: { en: Adobe Acrobat, zh: Adobe Acrobat }, words: ["[adobe] acrobat [pro]"] }
    autocad: { label: { en: AutoCAD, zh: AutoCAD }, words: [auto cad] }
    solidworks: { label: { en: SolidWorks, zh: SolidWorks }, words: [solidworks] }
    matlab: { label: { en: MATLAB, zh: MATLAB }, words: [matlab] }
    dropbox: { label: { en: Dropbox, zh: Dropbox }, words: [dropbox] }

reason:
  take: reason
  asking:
    - reopen* | re open* | reopn | open (it|this|that|...) (again|back up|up again) | bring ... back | reinstate | revive | reactivate | restore | undo
    - cancel* | cancle | withdraw* | retract | revoke | void | scrap | scratch | discard* | disregard | abort | call off | get rid of | delete | kill
    - (raise|lower|bump|drop|set|change|make|mark|move|put|flag|increase|reduce|upgrade|downgrade|escalate) ... (priority|prio|urgent|high|low|normal|p1|p2|p3|p4|level)
    - priority | prio | severity | deprioriti* | reprioriti* | reclassify | downgrade | bump*
    - (can|could|may) (i|we) (get|have|request|borrow|order) | (give|get|send|issue|order|grant|add|put|provide|assign|make|let) (me|us) | request (a|an|for|access)
    - requesting | apply* for | (please|kindly|pls|you) (order|arrange|issue|provide|send|grant|give|add|enable|allow|install|replace|set) | order (a|an)
    - put in (for|a|the) | i'd [just] like (a|an|it) | (swap|replace) (my|it) | (raise|start|make) (a|an|the) [*] request | (hardware|equipment|asset|access) request
    - 重开 | 重新(打开|开启|激活|启用|处理|受理) | 再打开 | 打回 | 退回 | 返工 | 激活 | 恢复[这|工|本|该|处理]单 | 改回 | 取消 | 撤(销|回|掉|单|了|下) | 作废 | 废掉 | 中止 | 删掉
    - 优先级 | 级别 | (调|改|升|降|提|设|定|标)(成|为|到|至|回)[最](高|低|紧急|普通|一般|p#|high|low|urgent|normal) | 提级 | 降级 | 上调 | 下调 | 调高 | 调低
    - 申请(一|两|个|开|安装|访问|加|更换|补|配) | 申领 | 领(一|个|两|用) | 配(一|个|两|发|台) | 给我(配|开|发|换|来|装|加|拿) | 开通 | 开(个|一下|下) | 采购 | 帮我(申请|开|装|加|订)
    - (发|换|来|拿|补发|补|领|要|求|买|批|借)(个|一个|一根|一台|一部|台|根|新的) | 以旧换新 | 发放 | 配发 | 提[一]个...单 | 领用 | 申请[的]单
    - (add|join|onboard|sign|invite) me | 拉(我|进) | 加(到|入|上) | 加个 | 装(个|一|上) | 授予 | 开放 | 分[配|给]我
    - unresolve | unsolve | unclose | remove | pull | bin
    - 再开 | 重启(本|这|该|工)[张]单 | (捞|拉)回 | 复活 | 撤 | 注销
  ignore:
    - access | licence | license | permission | right | account | seat | install* | replac* | order | request* | equipment | hardware | asset
    - says | marked | closed | solved | resolved | open | raise | lower | change | set | update | arrange | approve | proceed | sirs | myself
    - 权限 | 账号 | 申请 | 设备 | 写着 | 显示 | 已解决 | 打开 | 处理 | 办理 | 批准 | 安排 | 老师 | 算了 | 开

topic:
  take: reason
  after:
    - about | regarding | concerning | re | to discuss | discuss | help [me] with | 关于 | 聊[聊|一下|下] | 问[问|一下|下] | 咨询[一下|下] | 谈[谈|一下] | 说[说|一下]
  asking:
    - (talk|speak|chat) [it over|this over] (to|with) | (connect|transfer|put|escalate|switch|hand) (me|this|to) | (call|ring|phone|contact|message) me | call back
    - human | (real|live|actual) (person|agent|engineer|technician|employee|advisor) | representative | (live|human) (conversation|chat|support) | get past
    - (get|give|fetch|find) me | (join|into) (this|the) (chat|conversation) | take over
    - 人工 | 真人 | 活人 | (找|转|接|跟|叫|要|换|上|来)[一][个|位](客服|人|技术员|工程师|同事|师傅|专员) | 呼叫 | 跟我(聊|说|讲|联系) | 联系我 | 给我[回|来|打][个]电话
  ignore:
    - person | people | agent | operator | technician | engineer | support | staff | handler | supervisor | team | help desk | service desk | member
    - bot | chatbot | automated | answer | article | useless | real | being | available | online | contact | talk | speak | chat | no offence
    - 客服 | 坐席 | 工程师 | 技术员 | 工作人员 | 值班 | 服务 | 机器人 | 在线 | 模式 | 人 | 聊 | 讲 | 沟通 | 老师

resolution:
  take: reason
  asking:
    - close | closing | closure | can be closed | resolve | solve | mark* | wrap ... up | wrap up | finish | (set|flag|record) ... (solved|resolved|fixed|done|complete*)
    - 关(单|闭|掉|了|上) | 结(单|案|了|掉|束) | 办结 | 完结 | 收尾 | 销障 | 可以(关|结) | 标(记|成|为|解决) | (改|设)(成|为) | 算(解决|完成)
  ignore:
    - solved | resolved | fixed | done | sorted | complete* | good | great | problem | issue | status | resolution | confirm* | did it
    - 已解决 | 解决 | 好了 | 完成 | 修好 | 搞定 | 问题 | 已 | 状态 | 确认

comment:
  take: quote
  asking:
    - add | adding | append | note | comment | cmt | post | document | state | remark | annotate | write | put | record | log | jot | mention | include | capture | save
    - update | reply | type | stick | pop | leave | addendum | correction | fyi | reflect | let ... (know|show)
    - tell (it|them|support|the (it team|team|desk|technician|engineer))
    - (more|extra|additional|further) (info|information|detail) | one more (thing|detail) | for the record
    - 备注 | 被注 | 留[个|条]言 | 评论 | 批注 | 标注 | 注明 | 加注 | 补充 | 追加 | 记录 | 登记 | 回复 | 回个帖 | 附言 | 注记 | 记着 | 更正 | 更新 | 添加 | 说明 | 忘了说
    - (补|加|添|写|记|附|填|留|说)(一句话|一句|一条|一笔|一点|一下|上去|上|下|个|条|句|到|进)
  ignore:
    - internal* | private* | work | public | handler[s] only | for handlers | not for the (requester|user) | don't (tell|show) the user | line | forgot
    - info | information | detail | findings | thing | following | description | quick | no (rush|new ticket|file to attach)
    - 内部 | 仅处理人可见 | (别|不要)让用户看到 | 处理记录 | 交班 | 信息 | 情况 | 这句话 | 下面 | 里面 | 描述 | 排查结果 | 有点 | 还有点 | 多加 | 点情况 | 要补 | 内容

message:
  take: quote
  addressed: true
  asking:
    - tell | notify | notfy | inform | message | msg | text | dm | e mail | mail | ping | alert | advise | ask | remind | contact | send | write
    - reply | update | let | know | drop | shoot | get back | convey | say | heads up | push | warn | explain | reach out | keep ... posted | communication
    - 通知 | 通只 | 告诉 | 告知 | 转告 | 知会 | 提醒 | 回复 | 答复 | 联系 | 私信 | 同步 | 反馈 | 留话 | 喊 | 叫 | 留言 | 让 | 问[一下|下] | 讲 | 说[一声|一下|声]
    - (发|推|去|传|捎)[送][一][个|条|封|句](消息|信息|讯息|短信|邮件|通知|信儿|信|话) | 打[个|声]招呼 | 知道
  ignore:
    - (the|this|that) [end|affected] (user|requester|requestor|reporter|submitter|customer|client|caller|employee|author|originator|applicant)
    - user | requester | requestor | reporter | submitter | (let|tell|ask|drop|send|message|notify|inform|give) (them|her|him)
    - (whoever|who|the (person|one|employee|user) (who|that)) (raised|opened|logged|filed|reported|submitted|created) [it|this] | a (line|note|notification) | word
    - 用户 | 客户 | (提单|报单|报修|申请|提交|发起|请求|提报|开单|提出)[的][那位](人|者|同事|老师) | 的[那位](人|同事|老师)
    - 回用户 | (跟|告诉|通知|[发]给|让)(他|她) | 短信 | 本人
    - (tell|inform|notify|message) ..., who (raised|opened|logged|filed|reported) | ticket (creator|owner|raiser) | raiser
    - 报障人 | 开单人 | 本单 | 提前
