evidence:
  discovery:
    broken: {}
    resources: []
  objects:
  - detail: full
    kind: Node
    metadata:
      annotations:
        node.alpha.kubernetes.io/ttl: "0"
        volumes.kubernetes.io/controller-managed-attach-detach: "true"
      creationTimestamp: "2025-01-01T11:58:37Z"
      finalizerManagers: {}
      labels:
        beta.kubernetes.io/arch: amd64
        beta.kubernetes.io/os: linux
        kubernetes.io/arch: amd64
        kubernetes.io/hostname: lab-node
        kubernetes.io/os: linux
      name: lab-node
      uid: 00000002-0000-4000-8000-000000000002
    spec:
      unschedulable: false
    status:
      conditions:
      - lastHeartbeatTime: "2025-01-01T11:58:37Z"
        lastTransitionTime: "2025-01-01T11:58:37Z"
        message: kubelet has sufficient memory available
        reason: KubeletHasSufficientMemory
        status: "False"
        type: MemoryPressure
      - lastHeartbeatTime: "2025-01-01T11:58:37Z"
        lastTransitionTime: "2025-01-01T11:58:37Z"
        message: kubelet has no disk pressure
        reason: KubeletHasNoDiskPressure
        status: "False"
        type: DiskPressure
      - lastHeartbeatTime: "2025-01-01T11:58:37Z"
        lastTransitionTime: "2025-01-01T11:58:37Z"
        message: kubelet has sufficient PID available
        reason: KubeletHasSufficientPID
        status: "False"
        type: PIDPressure
      - lastHeartbeatTime: "2025-01-01T11:58:37Z"
        lastTransitionTime: "2025-01-01T11:58:37Z"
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
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      generateName: web-5747bb4fd6-
      labels:
        app: web
        pod-template-hash: 5747bb4fd6
      name: web-5747bb4fd6-mtmf6
      namespace: harmless
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: ReplicaSet
        name: web-5747bb4fd6
        uid: 00000003-0000-4000-8000-000000000003
      uid: 00000004-0000-4000-8000-000000000004
    spec:
      containers:
      - image: lab.test/busybox:1
        name: main
        volumeMounts:
        - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
          name: kube-api-access-s7wdr
      hostNetwork: false
      nodeName: lab-node
      restartPolicy: Always
      serviceAccountName: default
      terminationGracePeriodSeconds: 1
      volumes:
      - name: kube-api-access-s7wdr
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:38Z"
        message: ""
        reason: ""
        status: "True"
        type: PodReadyToStartContainers
      - lastTransitionTime: "2025-01-01T11:59:17Z"
        message: ""
        reason: ""
        status: "True"
        type: Initialized
      - lastTransitionTime: "2025-01-01T11:59:38Z"
        message: ""
        reason: ""
        status: "True"
        type: Ready
      - lastTransitionTime: "2025-01-01T11:59:38Z"
        message: ""
        reason: ""
        status: "True"
        type: ContainersReady
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ""
        reason: ""
        status: "True"
        type: PodScheduled
      containerStatuses:
      - containerID: containerd://be2c851d8fe229e3bff51a108d092d9732d2ed5d9e3557417f7b8cc586914cd8
        image: lab.test/busybox:1
        name: main
        restartCount: 0
        state:
          running: {}
      phase: Running
  - detail: full
    kind: Deployment.apps
    metadata:
      annotations:
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      labels: {}
      name: web
      namespace: harmless
      uid: 00000030-0000-4000-8000-000000000030
    spec:
      replicas: 2
      suspend: false
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      conditions:
      - lastTransitionTime: "2025-01-01T11:59:38Z"
        message: Deployment has minimum availability.
        reason: MinimumReplicasAvailable
        status: "True"
        type: Available
      - lastTransitionTime: "2025-01-01T11:59:16Z"
        message: ReplicaSet "web-5747bb4fd6" has successfully progressed.
        reason: NewReplicaSetAvailable
        status: "True"
        type: Progressing
      failed: 0
      numberReady: 0
      readyReplicas: 2
  - detail: full
    kind: ReplicaSet.apps
    metadata:
      annotations:
        deployment.kubernetes.io/desired-replicas: (withheld)
        deployment.kubernetes.io/max-replicas: (withheld)
        deployment.kubernetes.io/revision: "1"
      creationTimestamp: "2025-01-01T11:59:16Z"
      finalizerManagers: {}
      labels:
        app: web
        pod-template-hash: 5747bb4fd6
      name: web-5747bb4fd6
      namespace: harmless
      ownerReferences:
      - apiVersion: apps/v1
        blockOwnerDeletion: true
        controller: true
        kind: Deployment
        name: web
        uid: 00000030-0000-4000-8000-000000000030
      uid: 00000003-0000-4000-8000-000000000003
    spec:
      replicas: 2
      suspend: false
      template:
        metadata:
          labels:
            app: web
            pod-template-hash: 5747bb4fd6
        spec:
          containers:
          - image: lab.test/busybox:1
            name: main
          hostNetwork: false
          restartPolicy: Always
          terminationGracePeriodSeconds: 1
    status:
      failed: 0
      numberReady: 0
      readyReplicas: 2
question:
  overdue: 30
  topic:
    preflight:
    - kind: Pod
      name: web-5747bb4fd6-mtmf6
      namespace: harmless
time: "2025-01-01T12:00:00.815022128Z"
