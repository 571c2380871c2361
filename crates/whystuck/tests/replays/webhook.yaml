evidence:
  answered:
  - logs: lab-node
  discovery:
    broken: {}
    resources: []
  failed:
  - - host: lab-node
    - untried
  - - dry-run:
        deletes: true
        key:
          kind: Pod
          name: shop
          namespace: webhook
        uid: 00000001-0000-4000-8000-000000000001
    - untried
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:56:12Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000008-0000-4000-8000-000000000008
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:59:07Z"
        lastTransitionTime: "2025-01-01T11:56:12Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:07Z"
        lastTransitionTime: "2025-01-01T11:56:12Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:07Z"
        lastTransitionTime: "2025-01-01T11:56:12Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:07Z"
        lastTransitionTime: "2025-01-01T11:56:12Z"
        message: kubelet is posting ready status
        reason: KubeletReady
        status: "True"
        type: Ready
      nodeInfo:
        architecture: amd64
        containerRuntimeVersion: containerd://1.6.20
        kernelVersion: 7.3.0-fc-v793
        kubeletVersion: v1.34.3
        operatingSystem: linux
  - detail: full
    kind: Pod
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:57:39Z"
      deletionGracePeriodSeconds: 8
      deletionTimestamp: "2025-01-01T11:59:00Z"
      finalizerManagers: {}
      labels: {}
      name: shop
      namespace: webhook
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-7ds7f
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 8
      volumes:
      - name: kube-api-access-7ds7f
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:05Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:57:43Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:05Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:05Z"
        message: ""
        reason: PodFailed
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:57:41Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://2319547248092f15402d6a2fcc894bb1505ae3837381b37f5f644ff6d4909048
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:02Z"
      phase: Failed
  - detail: full
    kind: ValidatingWebhookConfiguration.admissionregistration.k8s.io
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:58:41Z"
      finalizerManagers: {}
      labels: {}
      name: webhook-policy
      uid: 00000015-0000-4000-8000-000000000015
    webhooks:
    - clientConfig:
        service:
          name: policy
          namespace: policy-system
          port: 443
      failurePolicy: Fail
      matchPolicy: Equivalent
      name: validate.policy.example.com
      namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: webhook
      objectSelector: {}
      rules:
      - apiGroups:
        - ""
        apiVersions:
        - v1
        operations:
        - DELETE
        - UPDATE
        resources:
        - pods
        scope: "*"
  observations:
  - about:
      container: null
      key:
        kind: Pod
        name: shop
        namespace: webhook
      uid: null
      volume: null
    fact:
      count: 6
      detail: "\"Failed to delete status for pod\" pod=\"webhook/shop\" err=\"Internal error occurred: failed calling webhook \"validate.policy.example.com\": failed to call webhook: Post \"https://policy.policy-system.svc:443/?timeout=10s\": service \"policy\" not found\""
      logged:
      - 12-31 15:48:11
      - 12-31 15:48:56
      source: the kubelet's log on lab-node
    meaning:
      also: null
      cause: webhook-blocking
      culprit: validate.policy.example.com
      state: null
      summary: admission webhook validate.policy.example.com can't be called
      weak: false
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: shop
      namespace: webhook
time: "2025-01-01T12:00:00.100795623Z"
