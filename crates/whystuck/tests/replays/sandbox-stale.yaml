evidence:
  answered:
  - logs: lab-node
  discovery:
    broken: {}
    resources: []
  failed:
  - - host: lab-node
    - untried
  objects:
  - count: 4
    detail: full
    firstTimestamp: "2025-01-01T11:59:32Z"
    involvedObject:
      apiVersion: v1
      kind: Pod
      name: app
      namespace: sandbox-stale
      uid: 00000001-0000-4000-8000-000000000001
    kind: Event
    lastTimestamp: "2025-01-01T11:59:56Z"
    message: "error killing pod: failed to \"KillPodSandbox\" for \"00000001-0000-4000-8000-000000000001\" with KillPodSandboxError: \"rpc error: code = Unknown desc = failed to destroy network for sandbox \\\"a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7\\\": plugin type=\\\"bridge\\\" failed (delete): no endpoint found for container a1f961488b92161251f903fa054f0584d1b2d1bbd1d08e17bd2daf28708ae6b7\""
    metadata:
      annotations: {}
      creationTimestamp: "2025-01-01T11:59:32Z"
      finalizerManagers: {}
      labels: {}
      name: app.18f662f648b157e6
      namespace: sandbox-stale
      uid: 00000008-0000-4000-8000-000000000008
    reason: FailedKillPod
    source:
      component: kubelet
      host: lab-node
    type: Warning
  - detail: full
    kind: Node
    metadata:
      annotations:
        csi.volume.kubernetes.io/nodeid: (withheld)
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:59:01Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000010-0000-4000-8000-000000000010
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:59:01Z"
        lastTransitionTime: "2025-01-01T11:59:01Z"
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
      creationTimestamp: "2025-01-01T11:59:22Z"
      deletionGracePeriodSeconds: 1
      deletionTimestamp: "2025-01-01T11:59:31Z"
      finalizerManagers: {}
      labels: {}
      name: app
      namespace: sandbox-stale
      uid: 00000001-0000-4000-8000-000000000001
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-4hqrf
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-4hqrf
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: ""
        reason: ""
        status: "False"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:32Z"
        message: "containers with unready status: [main]"
        reason: ContainersNotReady
        status: "False"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:22Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://f1c8c6b2cc9529a4a1aa392319075d8cefb39e637f1ec6b54a356844fc4aa916
        image: lab.test/busybox:1
        name: main
        restartCount: 1
        state:
          terminated:
            finishedAt: "2025-01-01T11:59:31Z"
      phase: Running
question:
  overdue: 2
  topic:
    objects:
    - kind: Pod
      name: app
      namespace: sandbox-stale
time: "2025-01-01T12:00:00.642916842Z"
